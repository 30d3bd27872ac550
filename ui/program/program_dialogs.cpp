#include "ui/program/program_dialogs.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include "ui/document/document.h"
#include "ui/theme/controls.h"
#include "ui/words/words.h"
#include "ui/workspace/program_session.h"

namespace gridlens {
namespace {

struct ProgramDialog {
    Q_DECLARE_TR_FUNCTIONS(ProgramDialog)
};

constexpr std::size_t mostMatricesListed = 16;

QDialog* makeDialog(const char* name, const QString& title, QWidget* parent) {
    auto* dialog = named(name, new QDialog(parent));
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

QPlainTextEdit* linesEdit(const char* name, const QString& text, const QString& placeholder) {
    auto* edit = named(name, new QPlainTextEdit(text));
    edit->setPlaceholderText(placeholder);
    edit->setTabChangesFocus(true);
    edit->setLineWrapMode(QPlainTextEdit::NoWrap);
    edit->setFixedHeight(4 * edit->fontMetrics().lineSpacing() + 12);
    return edit;
}

/// One a line. Those that are relative start from the program's folder.
QStringList pathsIn(const QPlainTextEdit& edit, const QDir& folder) {
    QStringList paths;
    for (const QString& line : edit.toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty())
            paths << QDir::cleanPath(folder.absoluteFilePath(line.trimmed()));
    }
    return paths;
}

QLayout* withBrowser(QPlainTextEdit* edit, const std::function<QStringList()>& browse) {
    auto* button = new QPushButton(ProgramDialog::tr("Add…"));
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, edit, [edit, browse] {
        for (const QString& path : browse()) {
            if (!path.isEmpty()) edit->appendPlainText(path);
        }
    });
    return makeRow({{edit, 1}, {button, 0, Qt::AlignTop}});
}

/// One row, and the pairs of factors that are nearest to a square.
QStringList likelyShapes(std::int64_t cells) {
    std::vector<std::int64_t> heights;
    for (std::int64_t height = 2; height * height <= cells; ++height) {
        if (cells % height == 0) heights.push_back(height);
    }
    QStringList shapes{QString::number(cells)};
    for (const std::int64_t height :
         std::span(heights).last(std::min<std::size_t>(6, heights.size())))
        shapes << fromUtf8(toText(Dim3{cells / height, height}))
               << fromUtf8(toText(Dim3{height, cells / height}));
    shapes.removeDuplicates();
    return shapes;
}

QComboBox* shapeChoice(ProgramSession& session, const Buffer& buffer, QLabel* refusal) {
    auto* choice = named("shape-" + fromUtf8(buffer.name), new QComboBox);
    choice->setEditable(true);
    choice->setCompleter(nullptr);
    choice->setInsertPolicy(QComboBox::NoInsert);
    choice->addItems(likelyShapes(buffer.cells()));
    choice->setCurrentText(fromUtf8(toText(buffer.shape)));
    const auto take = [&session, refusal, name = buffer.name,
                       cells = buffer.cells()](const QString& typed) {
        try {
            const Dim3 shape = parseDimensions(typed.toStdString(), name);
            if (shape.count() != cells)
                throw Failure(message("scene.recorded-shape", name, cells, shape, shape.count()));
            refusal->clear();
            session.reshape(name, shape);
        } catch (const Failure& failure) {
            refusal->setText(wordsFor(failure.reason()));
        }
    };
    QObject::connect(choice, &QComboBox::currentTextChanged, &session, take);
    return choice;
}

}  // namespace

void editProgramOptions(ProgramSession& session, QWidget* parent) {
    QDialog* dialog =
        makeDialog("programOptionsDialog", ProgramDialog::tr("The program's options"), parent);
    const ProgramSession::Options& now = session.options();
    const QDir folder = QFileInfo(fromUtf8(session.mainFile().string())).absoluteDir();
    auto* files = linesEdit("otherFiles", now.otherFiles.join(u'\n'),
                            ProgramDialog::tr(".cu and .cpp files to build with it, one a line"));
    auto* folders = linesEdit("includeFolders", now.includeFolders.join(u'\n'),
                              ProgramDialog::tr("Headers beside a source are found anyway"));
    auto* input = linesEdit("presetInput", now.input,
                            ProgramDialog::tr("Leave it empty to type while the program runs"));
    auto* defines = named("defines", new QLineEdit(now.defines));
    defines->setPlaceholderText("N=256 DEBUG");
    auto* libraries = named("libraries", new QLineEdit(now.libraries));
    libraries->setPlaceholderText("-lpng -L../lib");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->addRow(ProgramDialog::tr("Other files"), withBrowser(files, [dialog, folder] {
                     return QFileDialog::getOpenFileNames(
                         dialog, {}, folder.path(),
                         ProgramDialog::tr("Sources (*.cu *.cpp *.cc *.c)"));
                 }));
    form->addRow(
        ProgramDialog::tr("Header folders (-I)"), withBrowser(folders, [dialog, folder] {
            return QStringList{QFileDialog::getExistingDirectory(dialog, {}, folder.path())};
        }));
    form->addRow(ProgramDialog::tr("Defines (-D)"), defines);
    form->addRow(ProgramDialog::tr("Libraries (-l, -L)"), libraries);
    form->addRow(ProgramDialog::tr("Standard input"), input);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        session.setOptions({session.options().arguments, input->toPlainText(), defines->text(),
                            pathsIn(*files, folder), pathsIn(*folders, folder), libraries->text()});
    });
    dialog->resize(620, 0);
    dialog->open();
}

void editShapes(ProgramSession& session, const Document& document, QWidget* parent) {
    QDialog* dialog =
        makeDialog("shapesDialog", ProgramDialog::tr("Shapes of the matrices"), parent);
    QLabel* about = makeParagraph({});
    about->setText(ProgramDialog::tr(
        "Memory has no rows, so these shapes are worked out from the arguments and the accesses. "
        "If one is wrong, choose or type another, as columns x rows."));
    QLabel* refusal = makeParagraph("shapeRefusal");
    refusal->setMinimumHeight(2 * refusal->fontMetrics().lineSpacing());
    auto* form = new QFormLayout(dialog);
    form->addRow(about);
    const auto& buffers = document.launch().value().buffers;
    for (const Buffer& buffer :
         std::span(buffers).first(std::min(buffers.size(), mostMatricesListed))) {
        auto* name =
            new QLabel(ProgramDialog::tr("%1, %2 %3")
                           .arg(fromUtf8(buffer.name), fromUtf8(groupedDigits(buffer.cells())),
                                fromUtf8(buffer.type.name())));
        name->setTextFormat(Qt::PlainText);
        form->addRow(name, shapeChoice(session, buffer, refusal));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    form->addRow(refusal);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->resize(440, form->totalHeightForWidth(440));
    dialog->open();
}

}  // namespace gridlens
