#include "ui/document/draft.h"

#include "app/catalogue/catalogue.h"
#include "app/compiler/edits.h"
#include "app/inference/host_skeleton.h"
#include "ui/document/document.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

bool takes(const Kernel& kernel, const std::string& name) {
    return std::ranges::count(kernel.recipe.parameters, name, &Parameter::name) > 0 ||
           std::ranges::count(kernel.constants, name, &Buffer::name) > 0;
}

/// A kernel keeps its launch through its edits, but another one starts from its own.
bool isVersionOf(const Kernel& before, const Kernel& now) {
    return before.memory.empty() && before.recipe.axes == now.recipe.axes &&
           (before.title == now.title ||
            std::ranges::equal(before.recipe.parameters, now.recipe.parameters, {},
                               &Parameter::name, &Parameter::name));
}

/// A scalar that was added to a built-in kernel gets a first value, so that there is a picture.
Scene fittedTo(const KernelPtr& kernel, Scene scene) {
    scene.kernel = kernel;
    const auto isGone = [&kernel](const auto& entry) { return !takes(*kernel, entry.first); };
    std::erase_if(scene.arguments, isGone);
    std::erase_if(scene.shapes, isGone);
    std::erase_if(scene.files, isGone);
    for (const Parameter& parameter : kernel->recipe.parameters) {
        if (parameter.isPointer() || !parameter.value.empty()) continue;
        scene.arguments.emplace(parameter.name, "1");
    }
    return scene;
}

}  // namespace

Draft::Draft(Document& document) : document_(document) {
    pause_.setSingleShot(true);
    pause_.setTimerType(Qt::PreciseTimer);
    pause_.setInterval(pause);
    connect(&pause_, &QTimer::timeout, this, &Draft::compile);
    connect(&compiling_, &LatestJob::failed, this,
            [this](const Message& reason) { fail(reason, {}); });
    connect(&compiling_, &LatestJob::runningChanged, this, &Draft::changed);
    connect(&file_, &DraftFile::changedOutside, this, &Draft::followFile);
}

QString Draft::title() const {
    if (!file_.path().empty()) return fromUtf8(file_.path().filename().string());
    return fromUtf8(origin_ && counterpart_ ? origin_->id : "kernel") + ".cu";
}

bool Draft::isUnsaved() const {
    return file_.path().empty() ? text_ != opened_ && text_ != supplied_ : text_ != file_.text();
}

const Scene& Draft::launch() const {
    return firstLaunch_ ? *firstLaunch_ : document_.scene();
}

bool Draft::isProgram() const {
    if (!isProgram_) isProgram_ = isWholeProgram(text_);
    return *isProgram_;
}

void Draft::begin(const std::string& text, const KernelPtr& origin,
                  const std::optional<Scene>& launch) {
    stopCompiling();
    text_ = opened_ = supplied_ = text;
    isProgram_.reset();
    origin_ = counterpart_ = origin;
    counterpartChosen_ = false;
    firstLaunch_ = launch;
    handedIn_.reset();
    kernel_.reset();
    name_.clear();
    names_.clear();
    failure_.reset();
    errors_.clear();
    marks_.clear();
    notice_ = Notice::None;
    live_ = true;
    Q_EMIT opened();
    Q_EMIT textChanged();
}

bool Draft::open(const Scene& scene) {
    if (!mayLeave()) return false;
    file_.follow({}, {});
    begin(scene.kernel->source,
          std::ranges::count(catalogue(), scene.kernel) > 0 ? scene.kernel : nullptr, {});
    apply(scene);
    return true;
}

bool Draft::open(const Scene& scene, const std::string& text, const std::string& name,
                 const std::filesystem::path& folder) {
    if (!mayLeave()) return false;
    file_.follow({}, {});
    begin(text, scene.kernel, scene);
    handedIn_ = HandedIn{folder};
    name_ = name;
    counterpartChosen_ = true;
    compile();
    return true;
}

bool Draft::open(const KernelSource& source) {
    const bool wasUnsaved = isUnsaved();
    if (!mayLeave()) return false;
    // The answer may have been to save over this very file.
    const bool reread = wasUnsaved && !source.path.empty();
    file_.follow(source.path,
                 reread ? sourceBytesAt(source.path).value_or(source.text) : source.text);
    begin(file_.text().value_or(""), nullptr, {});
    name_ = source.name;
    compile();
    return true;
}

void Draft::restore(const std::string& text, const Scene& launch, bool isSuspect,
                    bool fileChanged) {
    edit(text);
    firstLaunch_ = launch;
    if (file_.path().empty()) handedIn_ = HandedIn{};  // It may be from a scene or a puzzle.
    notice_ = fileChanged && isUnsaved() ? Notice::RecoveredOverChange : Notice::Recovered;
    isSuspect ? stopCompiling() : compile();
    Q_EMIT changed();
}

void Draft::edit(const std::string& text) {
    if (text == text_) return;
    text_ = text;
    isProgram_.reset();
    // The first keystroke loads the compiler, in the pause that follows it.
    compiling_.restart([this](const Progress& /*progress*/, const LatestJob::Deliver& /*deliver*/) {
        document_.services().needCompiler().warmUp();
    });
    pause_.start();
    Q_EMIT textChanged();
    Q_EMIT changed();
}

void Draft::replaceText(const std::string& text) {
    supplied_ = text;
    edit(supplied_);
    compile();
}

void Draft::followFile(const std::optional<std::string>& before) {
    notice_ = !file_.text()                              ? Notice::FileGone
              : text_ == before || text_ == file_.text() ? Notice::None
                                                         : Notice::ChangedOutside;
    if (notice_ == Notice::None) replaceText(file_.text().value_or(""));
    Q_EMIT changed();
}

void Draft::settleNotice(bool takeFile) {
    notice_ = Notice::None;
    if (const auto& onDisk = file_.text(); takeFile && onDisk) replaceText(*onDisk);
    if (firstLaunch_ && !isBusy()) compile();
    Q_EMIT changed();
}

void Draft::noteKept() {
    supplied_ = text_;
    Q_EMIT changed();
}

void Draft::saveAs(const std::filesystem::path& path) {
    const std::filesystem::path before = file_.path();
    file_.save(path, text_);
    notice_ = Notice::None;
    handedIn_.reset();
    if (file_.path() != before) compile();  // It has another name, and other headers beside it.
    Q_EMIT changed();
}

void Draft::addHostFunction() {
    if (!isCompiled()) return;
    const std::string advice = tr("Do here, on the CPU, what the kernel does.").toStdString();
    const std::string function = hostFunctionFor(*kernel_, advice);
    const std::string before = text_ + (text_.ends_with('\n') ? "\n" : "\n\n");
    edit(before + function);
    showLine(static_cast<int>(std::ranges::count(text_, '\n')));
}

void Draft::chooseKernel(const std::string& name) {
    name_ = name;
    compile();
}

void Draft::compareWith(const KernelPtr& counterpart) {
    counterpart_ = counterpart;
    counterpartChosen_ = true;
    compile();
}

void Draft::stopCompiling() {
    pause_.stop();
    compiling_.cancel();
}

void Draft::setLive(bool live) {
    if (std::exchange(live_, live) == live) return;
    failure_.reset();
    errors_.clear();
    compile();
    Q_EMIT changed();
}

void Draft::setMarks(std::vector<Mark> marks) {
    marks_ = std::move(marks);
    Q_EMIT changed();
}

void Draft::compile() {
    pause_.stop();
    if (!live_) return compiling_.cancel();
    if (!counterpartChosen_)
        counterpart_ = origin_ && resembles(text_, *origin_) ? origin_ : nullptr;
    if (counterpart_ && text_ == counterpart_->source) {
        names_.clear();
        adopt(counterpart_);
        return compiling_.cancel();
    }
    const KernelSource source{text_,
                              file_.path().empty() ? title().toStdString() : file_.path().string(),
                              name_, counterpart_, handedIn_};
    compiling_.restart([this, source, before = kernel_](const Progress& progress,
                                                        const LatestJob::Deliver& deliver) {
        const auto onNames = [&](const std::vector<std::string>& all, const std::string& chosen) {
            deliver([this, all, chosen] { std::tie(names_, name_) = std::tie(all, chosen); });
        };
        try {
            deliver([this, kernel = document_.services().needCompiler().compile(
                               source, before, onNames, progress)] { adopt(kernel); });
        } catch (const CompileFailure& failure) {
            deliver([this, failure] { fail(failure.reason(), failure.diagnostics()); });
        }
    });
}

void Draft::adopt(const KernelPtr& kernel) {
    const bool continues = kernel_ && isVersionOf(*kernel_, *kernel);
    apply(fittedTo(
        kernel, std::exchange(firstLaunch_, {}).value_or(continues ? document_.scene() : Scene())));
}

void Draft::apply(const Scene& scene, bool isThisText) {
    kernel_ = isThisText ? scene.kernel : nullptr;
    compiledText_ = text_;
    failure_.reset();
    errors_.clear();
    document_.show(scene);
    Q_EMIT changed();
}

void Draft::fail(const Message& reason, const std::vector<Diagnostic>& errors) {
    errors_.clear();
    std::ranges::copy_if(
        errors, std::back_inserter(errors_),
        [name = title().toStdString()](const Diagnostic& error) { return error.file == name; });
    failure_ = reason;
    if (!errors_.empty()) {
        const Diagnostic& first = errors_.front();
        failure_ =
            message("draft.error-on-line", first.line, wordsFor(first.description).toStdString());
    }
    document_.setProblem(*failure_);
    Q_EMIT changed();
}

}  // namespace gridlens
