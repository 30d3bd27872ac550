#pragma once

#include "ui/document/document.h"
#include "ui/document/selection.h"

namespace gridlens::exercises {

/// Shows a scene, and pins a place in it once it is drawn.
class Spotlight : public QObject {
    Q_OBJECT

public:
    explicit Spotlight(Document& document);

    void show(const Scene& scene, const Focus& focus);
    /// Whether the picture is of the document's scene, and not still of the one before.
    bool isDrawn() const;

Q_SIGNALS:
    void pinned(const gridlens::Focus& focus);

private:
    void pinIfDrawn();

    Document& document_;
    std::optional<std::pair<Scene, Focus>> awaited_;
};

}  // namespace gridlens::exercises
