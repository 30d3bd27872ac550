#include "ui/workspace/program_session.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include "app/catalogue/catalogue.h"
#include "app/program/launch_scene.h"
#include "app/program/launch_verdict.h"
#include "app/system/command_words.h"
#include "ui/document/device_choice.h"
#include "ui/document/document.h"
#include "ui/document/draft.h"
#include "ui/document/simulation.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;

fs::path normal(const fs::path& path) {
    std::error_code ignored;
    return fs::absolute(path, ignored).lexically_normal();
}

bool isSame(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return !a.empty() && (normal(a) == normal(b) || fs::equivalent(a, b, ignored));
}

/// The first that has both `__global__` and its name, or 0.
int lineOfKernel(const Kernel& kernel) {
    const QStringList lines = fromUtf8(kernel.source).split(u'\n');
    const QString name = fromUtf8(kernel.title).section(u'<', 0, 0).section("::", -1);
    const QRegularExpression heading(".*__global__.*\\b" + QRegularExpression::escape(name) +
                                     "\\b.*");
    return static_cast<int>(lines.indexOf(heading)) + 1;
}

Simulation::ExtraCheck asExtraCheck(const LaunchVerdict& verdict) {
    return
        [verdict](const PreparedLaunch& prepared, const GridSample& /*sample*/, CheckReport& report,
                  const Progress& /*progress*/) { verdict.amend(prepared.launch(), report); };
}

/// From words as a linker takes them. The -l before a name may be left out.
void addLibraries(BuildRequest& build, const std::vector<std::string>& words,
                  const fs::path& home) {
    bool isFolder = false;
    for (const std::string& word : words) {
        const bool hasOption = word.starts_with("-l") || word.starts_with("-L");
        if (hasOption) isFolder = word[1] == 'L';
        const std::string value = word.substr(hasOption ? 2 : 0);
        if (value.empty()) continue;
        if (std::exchange(isFolder, false)) {
            build.libraryFolders.push_back(home / value);
        } else {
            build.libraries.push_back(value);
        }
    }
}

}  // namespace

ProgramSession::ProgramSession(Document& document, DeviceChoice& device)
    : document_(document), draft_(document.draft()), device_(device), run_(document.services()) {
    connect(&draft_, &Draft::opened, this, &ProgramSession::followOpening);
    connect(&draft_, &Draft::textChanged, this, &ProgramSession::followText);
    connect(&draft_, &Draft::changed, this, [this] {  // Saving may give the file another name.
        if (!draft_.file().path().empty() && draft_.file().text() != draft_.text()) return;
        const fs::path before = std::exchange(shown_, shownFile());
        if (before == shown_ || !isSame(before, main_)) return;
        main_ = shown_;
        unsavedMain_.reset();
        stale_ = hasRun_;
        Q_EMIT changed();
    });
    connect(&run_, &ProgramRun::changed, this, &ProgramSession::followRun);
    for (LatestJob* job : {&reading_, &loading_}) {
        connect(job, &LatestJob::failed, this, &ProgramSession::failed);
        connect(job, &LatestJob::runningChanged, this, &ProgramSession::changed);
    }
}

fs::path ProgramSession::shownFile() const {
    return draft_.file().path().empty() ? fs::path(draft_.title().toStdString())
                                        : draft_.file().path();
}

void ProgramSession::begin() {
    const bool wasActive = isActive();
    main_ = draft_.isProgram() ? shownFile() : fs::path();
    unsavedMain_.reset();
    options_ = {};
    hasRun_ = stale_ = takenOver_ = false;
    launch_ = -1;
    kernelFile_.clear();
    shapes_.clear();
    if (!wasActive && !isActive()) return;
    reading_.cancel();
    run_.clear();
    Q_EMIT opened();
}

void ProgramSession::followOpening() {
    shown_ = shownFile();
    if (switching_) return;
    const bool isOtherFile = !isSame(shown_, main_) && owns(shown_);
    if (!isOtherFile) return begin();
    justOpened_ = true;
    if (!hasRun_) return;
    draft_.setLive(false);
    mark();
}

void ProgramSession::followText() {
    if (switching_ || std::exchange(justOpened_, false)) return;
    const bool inMain = !isActive() || isSame(shownFile(), main_);
    if (inMain && draft_.isProgram() != isActive()) {
        begin();
        draft_.setLive(true);
    }
    if (!isActive()) return;
    if (inMain && draft_.file().path().empty()) unsavedMain_ = draft_.text();
    if (!hasRun_ || std::exchange(stale_, true)) return;
    draft_.setMarks({});
    Q_EMIT changed();
}

bool ProgramSession::owns(const fs::path& file) const {
    const auto is = [&file](const fs::path& other) { return isSame(file, other); };
    const TracePtr& trace = run_.trace();
    return std::ranges::any_of(options_.otherFiles, is, &QString::toStdString) ||
           (trace && std::ranges::any_of(trace->program->files, is, &ProgramFile::path));
}

void ProgramSession::setOptions(const Options& options) {
    options_ = options;
    Q_EMIT changed();
}

void ProgramSession::openFiles(const QStringList& paths) {
    reading_.restart(
        [this, paths](const Progress& /*progress*/, const LatestJob::Deliver& deliver) {
            for (const QString& path : paths) {
                const KernelSource source = readKernelSource(path.toStdString());
                if (!isWholeProgram(source.text)) continue;
                return deliver([this, source, others = paths, path]() mutable {
                    others.removeAll(path);
                    if (draft_.open(source)) setOptions({.otherFiles = others});
                });
            }
            throw Failure(message("program.none-has-main", paths.size()));
        });
}

void ProgramSession::close() {
    if (isActive()) draft_.open(Scene{findKernel("thread-index")});
}

ProgramRun::Request ProgramSession::request() const {
    ProgramRun::Request all{.arguments = commandWords(options_.arguments.toStdString()),
                            .folder = unsavedMain_ ? fs::path() : normal(main_).parent_path(),
                            .gpu = device_.estimatedGpu().profile};
    all.build.gpuArchitecture = all.gpu.architecture();
    all.build.sources.push_back({main_, unsavedMain_});
    for (const QString& file : options_.otherFiles)
        all.build.sources.push_back({file.toStdString()});
    for (ProgramFile& source : all.build.sources) {
        if (isSame(source.path, shownFile())) source.text = draft_.file().bytesFor(draft_.text());
    }
    for (const std::string& word : commandWords(options_.defines.toStdString())) {
        if (word != "-D") all.build.defines.push_back(word.substr(word.starts_with("-D") ? 2 : 0));
    }
    for (const QString& folder : options_.includeFolders)
        all.build.includeFolders.emplace_back(folder.toStdString());
    addLibraries(all.build, commandWords(options_.libraries.toStdString()),
                 normal(main_).parent_path());
    if (!options_.input.isEmpty()) all.input = options_.input.toStdString() + "\n";
    return all;
}

void ProgramSession::start() {
    if (!isActive()) return;
    hasRun_ = true;
    stale_ = takenOver_ = false;
    draft_.setLive(false);  // From now on the map shows the program's own launches.
    try {
        run_.start(request());
    } catch (const Failure& failure) {
        run_.clear(failure.reason());
    }
}

void ProgramSession::followRun() {
    if (!run_.trace()) {
        loading_.cancel();
        launch_ = -1;
    }
    if (hasRun_) mark();
    const auto& remarks = run_.remarks();
    if (!remarks.empty() && remarks.front().weight == ProgramRun::Remark::Weight::Error &&
        !stale_ && isSame(remarks.front().file, shownFile()))
        draft_.showLine(remarks.front().line);
    Q_EMIT changed();
}

/// The launch on show marks its kernel's lines itself.
void ProgramSession::mark() {
    using Weight = ProgramRun::Remark::Weight;
    std::vector<Draft::Mark> marks;
    const TracePtr& trace = run_.trace();
    for (const ProgramRun::Remark& remark : run_.remarks()) {
        const bool isOnMap = remark.isInKernel && trace->steps[remark.step].launch == launch_;
        if (!stale_ && !isOnMap && remark.weight != Weight::Note &&
            isSame(remark.file, shownFile()))
            marks.push_back({remark.line, remark.weight == Weight::Error, remark.description});
    }
    draft_.setMarks(std::move(marks));
}

/// `then` is called even if the user would rather keep the file that is there.
void ProgramSession::showFile(const fs::path& file, const std::function<void()>& then) {
    reading_.cancel();
    if (file.empty() || isSame(file, shownFile())) return then();
    const auto open = [this, then](const KernelSource& source) {
        const QScopedValueRollback guard(switching_, true);
        if (draft_.open(source)) {
            draft_.setLive(false);
            if (isSame(kernelFile_, shownFile())) draft_.apply(document_.scene(), !stale_);
            mark();
        }
        then();
        Q_EMIT changed();
    };
    if (unsavedMain_ && isSame(file, main_)) return open({*unsavedMain_, {}});
    reading_.restart([file, open](const Progress& /*progress*/, const LatestJob::Deliver& deliver) {
        deliver([open, source = readKernelSource(file.string())] { open(source); });
    });
}

void ProgramSession::showLine(const fs::path& file, int line) {
    showFile(file, [this, file, line] {
        if (isSame(file, shownFile())) draft_.showLine(line);
    });
}

void ProgramSession::showStep(int step) {
    if (!run_.trace()) return;
    const Trace& trace = *run_.trace();
    const SourcePlace place = trace.steps.at(step).place;
    if (place.file >= 0) showLine(trace.program->files.at(place.file).path, place.line);
}

void ProgramSession::chooseLaunch(int launch) {
    if (!run_.trace()) return;
    launch_ = launch;
    takenOver_ = false;
    loading_.restart([this, launch, trace = run_.trace()](const Progress& /*progress*/,
                                                          const LatestJob::Deliver& deliver) {
        const int file = kernelFileOf(*trace, launch);
        const fs::path path = file < 0 ? fs::path() : trace->program->files.at(file).path;
        const Scene scene = launchScene(*trace, launch);
        deliver([this, path, scene, check = asExtraCheck({*trace, launch, scene})] {
            kernelFile_.clear();
            document_.simulation().setExtraCheck(check);
            showFile(path, [this, path, scene] {
                kernelFile_ = path;
                showScene(scene);
            });
        });
    });
    const auto& steps = run_.trace()->steps;
    Q_EMIT stepWanted(
        static_cast<int>(std::ranges::find(steps, launch, &TimelineStep::launch) - steps.begin()));
    Q_EMIT changed();
    Q_EMIT mapWanted();
}

void ProgramSession::showScene(Scene scene) {
    const auto& corrected = shapes_[scene.kernel->entry];
    for (const Buffer& buffer : scene.kernel->memory) {
        const auto shape = corrected.find(buffer.name);
        if (shape != corrected.end() && shape->second.count() == buffer.cells())
            scene.shapes.insert(*shape);
    }
    const bool isThisText = !stale_ && isSame(kernelFile_, shownFile());
    draft_.apply(scene, isThisText);
    mark();
    if (isThisText) draft_.showLine(lineOfKernel(*scene.kernel));
}

void ProgramSession::reshape(const std::string& matrix, Dim3 shape) {
    if (launch_ < 0) return;
    Scene scene = document_.scene();
    scene.shapes[matrix] = shapes_[scene.kernel->entry][matrix] = shape;
    document_.setScene(scene);
}

void ProgramSession::takeOver() {
    takenOver_ = launch_ >= 0;
    Q_EMIT changed();
}

}  // namespace gridlens
