#pragma once

#include "ui/document/document.h"
#include "ui/document/selection.h"

namespace gridlens::exercises {

/// Shows a scene, and pins a place in it once it is drawn.
class DelayedPin : public QObject {
    Q_OBJECT

public:
    explicit DelayedPin(Document& document);

    void show(const Scene& scene, const Focus& focus);

Q_SIGNALS:
    void pinned(const gridlens::Focus& focus);

private:
    void pinIfDrawn();

    Document& document_;
    std::optional<std::pair<Scene, Focus>> awaited_;
};

}  // namespace gridlens::exercises
