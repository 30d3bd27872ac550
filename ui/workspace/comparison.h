#pragma once

#include "ui/document/document.h"

namespace gridlens {

/// A second launch beside the first. It keeps the first one's size, and a cell that is chosen in
/// either is shown in both, each with its own thread.
class Comparison : public QObject {
    Q_OBJECT

public:
    explicit Comparison(Document& first);
    ~Comparison() override;

    Document& second() { return second_; }

private:
    void followSize();

    Document& first_;
    Document second_;
};

}  // namespace gridlens
