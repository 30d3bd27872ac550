#pragma once

#include <QBoxLayout>

#include <functional>

namespace gridlens {

/// Empty space that grows.
struct Stretch {
    int factor = 0;
};

/// One part of a row or column. A widget may come with its stretch factor: `{editor, 1}`.
struct LayoutPart {
    LayoutPart(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {})
        : addTo([=](QBoxLayout& box) { box.addWidget(widget, stretch, alignment); }) {}
    LayoutPart(QLayout* layout) : addTo([=](QBoxLayout& box) { box.addLayout(layout); }) {}
    LayoutPart(Stretch space) : addTo([=](QBoxLayout& box) { box.addStretch(space.factor); }) {}

    std::function<void(QBoxLayout&)> addTo;
};
using LayoutParts = std::initializer_list<LayoutPart>;

/// By default there are no margins, and the style chooses the spacing.
struct Gaps {
    QMargins margins;
    int spacing = -1;
};
inline constexpr Gaps styleGaps{.margins = {-1, -1, -1, -1}};

inline QBoxLayout* fillLayout(QBoxLayout* box, LayoutParts parts, const Gaps& gaps) {
    box->setContentsMargins(gaps.margins);
    box->setSpacing(gaps.spacing);
    for (const LayoutPart& part : parts) part.addTo(*box);
    return box;
}

inline QBoxLayout* makeColumn(QWidget* owner, LayoutParts parts, const Gaps& gaps = {}) {
    return fillLayout(new QVBoxLayout(owner), parts, gaps);
}

inline QBoxLayout* makeRow(QWidget* owner, LayoutParts parts, const Gaps& gaps = {}) {
    return fillLayout(new QHBoxLayout(owner), parts, gaps);
}

/// A row to put into another layout.
inline QBoxLayout* makeRow(LayoutParts parts, const Gaps& gaps = {}) {
    return fillLayout(new QHBoxLayout, parts, gaps);
}

}  // namespace gridlens
