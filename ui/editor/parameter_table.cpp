#include "ui/editor/parameter_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

#include "app/catalogue/catalogue.h"
#include "ui/document/document.h"
#include "ui/document/draft.h"
#include "ui/words/fill_text.h"
#include "ui/words/words.h"

namespace gridlens {

ParameterTable::ParameterTable(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      table_(new QTableWidget(0, 4)),
      counterpart_(new QComboBox) {
    table_->setObjectName("parameters");
    table_->setAccessibleName(tr("Parameters"));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setHorizontalHeaderLabels(
        {tr("Parameter"), tr("Type"), tr("Shape"), tr("Contents or value")});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(0);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::AllEditTriggers);
    table_->setTabKeyNavigation(false);
    counterpart_->setObjectName("counterpart");
    counterpart_->addItem(tr("nothing"));
    for (const KernelPtr& kernel : catalogue()) counterpart_->addItem(fromUtf8(kernel->id));

    auto* label = new QLabel(tr("Compare the result with"));
    label->setBuddy(counterpart_);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 2, 2, 2);
    row->setSpacing(6);
    row->addWidget(label);
    row->addWidget(counterpart_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(table_);
    layout->addLayout(row);

    connect(table_, &QTableWidget::itemChanged, this,
            [this](const QTableWidgetItem* item) { take(*item); });
    connect(counterpart_, &QComboBox::activated, this, [this](int index) {
        document_.draft().compareWith(index == 0 ? nullptr : catalogue().at(index - 1));
    });
    connect(&document, &Document::sceneChanged, this, &ParameterTable::refill);
    connect(&document.draft(), &Draft::changed, this, &ParameterTable::showCounterpart);
    refill();
    showCounterpart();
}

void ParameterTable::showCounterpart() {
    const Draft& draft = document_.draft();
    if (draft.isBusy()) return;
    const KernelPtr& wanted = draft.counterpart();
    const int index =
        wanted ? static_cast<int>(std::ranges::find(catalogue(), wanted) - catalogue().begin()) + 1
               : 0;
    const bool isPuzzles = index > std::ssize(catalogue());
    counterpart_->setEnabled(!isPuzzles);
    const bool fits = !draft.isCompiled() || document_.scene().kernel->cpu != nullptr;
    for (int at = 1; at < counterpart_->count(); ++at) {
        const QString id = fromUtf8(catalogue().at(at - 1)->id);
        counterpart_->setItemText(at, at == index && !fits ? tr("%1: its parameters differ").arg(id)
                                                           : tr("%1 on the CPU").arg(id));
    }
    counterpart_->setItemText(0, isPuzzles ? tr("the puzzle's answer") : tr("nothing"));
    counterpart_->setCurrentIndex(isPuzzles ? 0 : index);
}

/// What the user gave is bold.
void ParameterTable::put(int row, Column column, const QString& text, bool isEditable,
                         bool isGiven) {
    if (table_->item(row, column) == nullptr) table_->setItem(row, column, new QTableWidgetItem);
    QTableWidgetItem& item = *table_->item(row, column);
    item.setText(text);
    item.setFlags(isEditable ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                             : Qt::ItemIsEnabled);
    QFont type = font();
    type.setBold(isGiven);
    item.setFont(type);
    item.setToolTip({});
}

void ParameterTable::refill() {
    const QSignalBlocker quiet(table_);
    const Scene& scene = document_.scene();
    const auto& launch = document_.launch();
    const auto& parameters = scene.kernel->recipe.parameters;
    const int count = static_cast<int>(parameters.size());
    const bool hasDynamicShared =
        scene.sharedBytes != 0 ||
        scene.kernel->debugPtx.find(".extern .shared") != std::string::npos;
    table_->setRowCount(count + (hasDynamicShared ? 1 : 0));
    for (int row = 0; row < count; ++row) {
        const Parameter& parameter = parameters[row];
        const bool isMatrix = parameter.isPointer();
        const Argument* argument = launch ? &launch->arguments.at(row) : nullptr;
        const Buffer* buffer =
            argument != nullptr && isMatrix ? &launch->buffers.at(argument->buffer) : nullptr;
        const auto shape = scene.shapes.find(parameter.name);
        const auto given = scene.arguments.find(parameter.name);
        const bool hasShape = shape != scene.shapes.end();
        const bool isGiven = given != scene.arguments.end();
        const QString type = fromUtf8(parameter.type.name());
        put(row, Name, fromUtf8(parameter.name), false);
        put(row, Type,
            !isMatrix          ? type
            : parameter.output ? tr("%1*, output").arg(type)
                               : tr("%1*, input").arg(type),
            false);
        put(row, Shape,
            fromUtf8(hasShape            ? toText(shape->second)
                     : buffer != nullptr ? toText(buffer->shape)
                                         : ""),
            isMatrix, hasShape);
        put(row, Contents,
            isGiven    ? fromUtf8(given->second)
            : isMatrix ? contentsOf(buffer != nullptr ? *buffer : Buffer{.fill = parameter.fill})
                       : fromUtf8(argument != nullptr ? argument->type.text(argument->bits) : ""),
            true, isGiven);
        table_->item(row, Contents)
            ->setToolTip(!isMatrix
                             ? tr("Type a number, or width, height or depth to follow the size.")
                             : tr("Type random, a list such as {3, 1, 4}, or a sum such as 2*row + "
                                  "column or index + 1."));
    }
    if (!hasDynamicShared) return;
    put(count, Name, QStringLiteral("extern __shared__"), false);
    put(count, Type, tr("bytes"), false);
    put(count, Shape, {}, false);
    put(count, Contents, QString::number(scene.sharedBytes), true, scene.sharedBytes != 0);
}

void ParameterTable::take(const QTableWidgetItem& item) {
    Scene scene = document_.scene();
    const std::string typed = item.text().trimmed().toStdString();
    const auto& parameters = scene.kernel->recipe.parameters;
    try {
        if (item.row() == std::ssize(parameters)) {
            scene.sharedBytes = parseSharedBytes(typed.empty() ? "0" : typed);
        } else if (const std::string& name = parameters.at(item.row()).name; typed.empty()) {
            item.column() == Shape ? scene.shapes.erase(name) : scene.arguments.erase(name);
        } else if (item.column() == Shape) {
            scene.shapes[name] = parseDimensions(typed, name);
        } else {
            scene.arguments[name] = typed;
        }
    } catch (const Failure& failure) {
        return document_.setProblem(failure.reason());
    }
    document_.setScene(scene);
    refill();
}

}  // namespace gridlens
