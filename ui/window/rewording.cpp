#include "ui/window/rewording.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTableWidget>
#include <QToolButton>

#include "ui/window/commands.h"

namespace gridlens {
namespace {

/// The phrases in use, from the language that was spoken to the one that is.
class Phrasebook {
public:
    explicit Phrasebook(Language language) {
        const QList<Phrase> phrases = phrasesUsed();
        for (const Phrase& phrase : phrases) entries_.push_back({phrase.context, phrase.spoken()});
        speak(language);
        for (qsizetype at = 0; at < phrases.size(); ++at) entries_[at].now = phrases[at].spoken();
        for (const Entry& entry : std::vector(entries_)) {
            if (entry.before.contains(u'&'))
                entries_.push_back(
                    {entry.context, withoutMnemonic(entry.before), withoutMnemonic(entry.now)});
        }
        for (const char* markup : {"<p>%1</p>", "<b>%1</b>"})
            entries_.push_back({"", markup, markup});
        for (Entry& entry : entries_) entry.learnPattern();
        // "Block %1: %2" is a better match than "%1: %2".
        std::ranges::sort(entries_, std::greater(), [](const Entry& entry) {
            return std::tuple(entry.fixedLetters(), entry.now);
        });
    }

    /// A text that is no phrase, such as a file's name, comes back as it is.
    QString reworded(const QString& text, const QObject& holder) const {
        if (text.isEmpty()) return text;
        if (const Entry* entry = exactly(text, holder)) return entry->now;
        for (const Entry& entry : entries_) {
            if (!entry.mayHaveMade(holder)) continue;
            const auto match = entry.pattern.match(text);
            if (!match.hasMatch()) continue;
            QString filled;
            for (qsizetype at = 0; at < entry.now.size(); ++at) {
                const auto place = entry.markers.indexOf(entry.now.mid(at, 2));
                filled += place < 0 ? entry.now.mid(at, 1)
                                    : reworded(match.captured(static_cast<int>(place) + 1), holder);
                at += place < 0 ? 0 : 1;
            }
            return filled;
        }
        return text;
    }

private:
    struct Entry {
        QByteArray context;
        QString before;
        QString now;
        QStringList markers;  ///< "%2", "%1": in the order of `before`.
        QRegularExpression pattern;

        qsizetype fixedLetters() const { return before.size() - 2 * markers.size(); }

        /// "%1 of %2" fits many a sentence, so it counts only inside the class that uses it.
        bool mayHaveMade(const QObject& holder) const {
            constexpr qsizetype tellingLetters = 7;
            if (markers.isEmpty() || fixedLetters() == 0) return false;
            for (const QObject* maker = &holder; maker != nullptr; maker = maker->parent()) {
                if (context == maker->metaObject()->className()) return true;
            }
            return fixedLetters() >= tellingLetters;
        }

        void learnPattern() {
            static const QRegularExpression marker(QStringLiteral("%[1-9]"));
            for (const auto& match : marker.globalMatch(before)) markers << match.captured();
            QStringList literals = before.split(marker);
            for (QString& literal : literals) literal = QRegularExpression::escape(literal);
            pattern.setPattern(QRegularExpression::anchoredPattern(literals.join("(.+?)")));
        }
    };

    /// "Block" and "Blocks" are one word in Chinese. The class that made the widget tells which.
    const Entry* exactly(const QString& text, const QObject& holder) const {
        for (const QObject* maker = &holder; maker != nullptr; maker = maker->parent()) {
            const auto own = std::ranges::find_if(entries_, [&](const Entry& entry) {
                return entry.before == text && entry.context == maker->metaObject()->className();
            });
            if (own != entries_.end()) return &*own;
        }
        const auto any = std::ranges::find(entries_, text, &Entry::before);
        return any != entries_.end() ? &*any : nullptr;
    }

    std::vector<Entry> entries_;
};

/// Never those that hold what the user typed.
QList<const char*> wordedProperties(const QObject& object) {
    QList<const char*> names{"toolTip", "accessibleName", "accessibleDescription",
                             "placeholderText"};
    const auto* button = qobject_cast<const QToolButton*>(&object);
    const bool followsAction = button != nullptr && button->defaultAction() != nullptr;
    if (followsAction) names.removeFirst();
    if (object.inherits("QLabel") || (object.inherits("QAbstractButton") && !followsAction))
        names << "text";
    if (object.inherits("QSpinBox")) names << "prefix" << "suffix" << "specialValueText";
    if (object.inherits("QGroupBox")) names << "title";
    return names;
}

void rewordAction(QAction& action, const Phrasebook& book) {
    const QString icon = action.iconText();
    const QString tip = action.toolTip();
    const bool tellsKey = tip == tipWithKey(action);
    action.setText(book.reworded(action.text(), action));
    // Unless they were set, these two have followed the text.
    if (const QString now = book.reworded(icon, action); action.iconText() == icon && now != icon)
        action.setIconText(now);
    const QString now = tellsKey ? tipWithKey(action) : book.reworded(tip, action);
    if (action.toolTip() == tip && now != tip) action.setToolTip(now);
}

void rewordWidget(QWidget& widget, const Phrasebook& book) {
    const auto anew = [&](const QString& text) { return book.reworded(text, widget); };
    for (const char* name : wordedProperties(widget)) {
        const QString text = widget.property(name).toString();
        if (const QString now = anew(text); now != text) widget.setProperty(name, now);
    }
    if (auto* tabs = qobject_cast<QTabWidget*>(&widget)) {
        for (int at = 0; at < tabs->count(); ++at) tabs->setTabText(at, anew(tabs->tabText(at)));
    } else if (auto* box = qobject_cast<QComboBox*>(&widget);
               box != nullptr && !box->isEditable()) {
        const QSignalBlocker quiet(box);
        for (int at = 0; at < box->count(); ++at) {
            for (const int role : {Qt::DisplayRole, Qt::ToolTipRole}) {
                const QString text = box->itemData(at, role).toString();
                if (const QString now = anew(text); now != text) box->setItemData(at, now, role);
            }
        }
    } else if (auto* table = qobject_cast<QTableWidget*>(&widget)) {
        for (int at = 0; at < table->columnCount(); ++at) {
            if (auto* heading = table->horizontalHeaderItem(at))
                heading->setText(anew(heading->text()));
        }
    }
}

}  // namespace

void reword(QWidget& window, Language language) {
    const Phrasebook book(language);
    for (QAction* action : window.findChildren<QAction*>()) rewordAction(*action, book);
    for (QWidget* widget : window.findChildren<QWidget*>()) rewordWidget(*widget, book);
}

}  // namespace gridlens
