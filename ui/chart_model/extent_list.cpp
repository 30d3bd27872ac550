#include "ui/chart_model/extent_list.h"

#include <QStringList>

#include <algorithm>

#include "app/message/message.h"

namespace gridlens {
namespace {

QStringList itemsOf(const QString& list) {
    QStringList items{QString()};
    int depth = 0;
    for (const QChar letter : list) {
        depth += QStringView(u"(（").contains(letter)   ? 1
                 : QStringView(u")）").contains(letter) ? -1
                                                        : 0;
        if (depth == 0 && QStringView(u",，、").contains(letter)) {
            items << QString();
        } else {
            items.back() += letter;
        }
    }
    return items;
}

}  // namespace

void addExtents(std::vector<Dim3>& extents, const QString& list, const std::string& name) {
    for (const QString& item : itemsOf(list)) {
        const bool thousands =
            !extents.empty() && item.startsWith(u'0') && item.size() >= 3 && item[1].isDigit();
        if (thousands) throw Failure(message("dimensions.ambiguous", name, list.toStdString()));
        const Dim3 extent = parseDimensions(item.toStdString(), name);
        if (std::ranges::count(extents, extent) == 0) extents.push_back(extent);
    }
}

}  // namespace gridlens
