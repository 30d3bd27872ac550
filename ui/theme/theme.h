#pragma once

#include <QColor>
#include <QPalette>

#include <array>

namespace gridlens {

enum class Scheme : std::uint8_t { Light, Dark, HighContrast };

/// The colours that pictures are drawn in.
struct Theme {
    bool isDark = false;
    QColor paper;
    QColor ink;
    QColor faintInk;
    QColor rule;    ///< Thin lines between cells.
    QColor blank;   ///< A cell that nothing has touched.
    QColor accent;  ///< The selection.
    QColor error;
    QColor warning;
    QColor good;

    static Theme of(bool dark);
    static Theme of(Scheme scheme);
    static Theme of(const QPalette& palette);

    static constexpr int categories = 8;
    /// Okabe and Ito's colours, which stay apart under every common kind of colour blindness.
    QRgb category(std::int64_t number) const;
    /// Viridis, from 0 to 1: it rises evenly in lightness, so it also reads in grey.
    static QRgb ramp(double share);
    /// A colour washed towards the paper.
    QRgb faded(QRgb colour, double towardsPaper) const;
    static QColor inkOn(QRgb background);

private:
    std::array<QRgb, categories> categories_{};
};

/// For the whole application.
QPalette paletteFor(Scheme scheme);
Scheme schemeOf(const QPalette& palette);

}  // namespace gridlens
