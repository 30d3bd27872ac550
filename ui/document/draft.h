#pragma once

#include "app/compiler/diagnostics.h"
#include "app/compiler/kernel_file.h"
#include "app/model/scene.h"
#include "ui/document/draft_file.h"

namespace gridlens {

class Document;

/// The text in the editor. After a pause in typing it is compiled, and becomes the scene's kernel.
/// It is held as bytes, so those that are no UTF-8 are saved as they came.
class Draft : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds pause{250};

    /// Something to show on a line, besides the compiler's errors and the launch's findings.
    struct Mark {
        int line = 0;
        bool isError = true;
        Message description;
    };

    /// What the user should know of the text's origin.
    enum class Notice : std::uint8_t {
        None,
        Recovered,
        RecoveredOverChange,  ///< Recovered, and the file may have changed since the work was kept.
        ChangedOutside,
        FileGone,
    };

    explicit Draft(Document& document);

    const std::string& text() const { return text_; }
    const DraftFile& file() const { return file_; }
    /// The file's name, or one for it.
    QString title() const;
    /// Where the text's own headers are. Empty if it has no such folder.
    std::filesystem::path folder() const {
        return handedIn_ ? handedIn_->folder : file_.path().parent_path();
    }
    /// The catalogue kernel that it began as, if it did.
    const KernelPtr& origin() const { return origin_; }
    bool isUnsaved() const;
    bool canReset() const { return text_ != opened_; }
    bool isProgram() const;
    /// The launch that the text is for, also before it has compiled.
    const Scene& launch() const;
    Notice notice() const { return notice_; }
    /// Whether the user has still to choose between this text and the file's.
    bool hasConflict() const {
        return notice_ == Notice::ChangedOutside || notice_ == Notice::RecoveredOverChange;
    }

    /// Whether the scene's kernel is this very text, so that its lines are these lines.
    bool isCompiled() const { return kernel_ && compiledText_ == text_; }
    bool isBusy() const { return pause_.isActive() || compiling_.isRunning(); }
    const std::optional<Message>& failure() const { return failure_; }
    /// On the lines of this text.
    const std::vector<Diagnostic>& errors() const { return errors_; }
    const std::vector<std::string>& kernelNames() const { return names_; }
    const std::string& kernelName() const { return name_; }
    /// The catalogue kernel whose CPU version it is to be compared with.
    const KernelPtr& counterpart() const { return counterpart_; }

    /// Asks the user what to do with unsaved work, and says whether it may go.
    std::function<bool()> askToLeave;
    bool mayLeave() const { return !isUnsaved() || (askToLeave && askToLeave()); }

    // Each of these gives the editor another text, or returns false if the user would not have it.
    bool open(const Scene& scene);
    /// The kernel `name` of a text, in that scene. It is an edit of `scene.kernel`, unless that is
    /// null. The text counts as handed in, with its own headers in `folder`, until it is saved.
    bool open(const Scene& scene, const std::string& text, const std::string& name = {},
              const std::filesystem::path& folder = {});
    /// The bytes of a file, or with no path a kernel that has none yet.
    bool open(const KernelSource& source);
    /// Puts unsaved work back over what was just opened. If `isSuspect`, it may have crashed the
    /// last window, and is compiled only when the user dismisses the notice.
    void restore(const std::string& text, const Scene& launch, bool isSuspect, bool fileChanged);

    /// What the user typed.
    void edit(const std::string& text);
    /// An edit that can be undone, and that is not the user's own work.
    void replaceText(const std::string& text);
    void reset() { replaceText(opened_); }
    /// Dismisses the notice. `takeFile` decides a conflict.
    void settleNotice(bool takeFile);
    /// The text was saved elsewhere, as in a scene file, so it no longer counts as unsaved.
    void noteKept();
    /// Notices a change that the file's watcher has not reported yet. Call it before saving.
    void rereadFile() { file_.rereadNow(); }
    /// Throws a Failure.
    void saveAs(const std::filesystem::path& path);

    /// Appends the skeleton of a function that does the kernel's work on the CPU.
    void addHostFunction();
    void chooseKernel(const std::string& name);
    /// Null for none.
    void compareWith(const KernelPtr& counterpart);
    void stopCompiling();

    /// Shows a scene whose kernel was made from this text by other means, as by running a program.
    /// Unless `isThisText`, its lines are not taken for these lines.
    void apply(const Scene& scene, bool isThisText = true);
    /// While it is off, the text is not compiled and the scene is left alone.
    void setLive(bool live);
    bool isLive() const { return live_; }
    const std::vector<Mark>& marks() const { return marks_; }
    void setMarks(std::vector<Mark> marks);
    void showLine(int line) { Q_EMIT lineWanted(line); }

Q_SIGNALS:
    /// Another text altogether, with nothing to undo.
    void opened();
    /// By the user or by the program.
    void textChanged();
    /// Any other part of the draft's state.
    void changed();
    void lineWanted(int line);

private:
    void begin(const std::string& text, const KernelPtr& origin,
               const std::optional<Scene>& launch);
    void compile();
    void adopt(const KernelPtr& kernel);
    void fail(const Message& reason, const std::vector<Diagnostic>& errors);
    void followFile(const std::optional<std::string>& before);

    Document& document_;
    DraftFile file_;
    std::string text_;
    mutable std::optional<bool> isProgram_;  ///< Of `text_`, once it has been asked.
    std::string opened_;
    std::string supplied_;  ///< The last text that needs no saving.
    std::string compiledText_;
    Notice notice_ = Notice::None;

    std::optional<HandedIn> handedIn_;
    KernelPtr origin_;
    KernelPtr counterpart_;
    bool counterpartChosen_ = false;
    KernelPtr kernel_;
    std::optional<Scene> firstLaunch_;
    std::string name_;
    std::vector<std::string> names_;
    std::optional<Message> failure_;
    std::vector<Diagnostic> errors_;
    std::vector<Mark> marks_;
    bool live_ = true;

    QTimer pause_;
    LatestJob compiling_;
};

}  // namespace gridlens
