#pragma once

#include <QStringList>

#include "app/model/scene.h"
#include "ui/document/program_run.h"

namespace gridlens {

class DeviceChoice;
class Document;
class Draft;

/// The whole program that the editor holds, if it holds one: its files and options, its last run,
/// and which of that run's launches is the document's scene.
class ProgramSession : public QObject {
    Q_OBJECT

public:
    /// As they were typed.
    struct Options {
        QString arguments;
        QString input;
        QString defines;
        QStringList otherFiles;
        QStringList includeFolders;
        QString libraries;
    };

    ProgramSession(Document& document, DeviceChoice& device);

    bool isActive() const { return !main_.empty(); }
    /// The file with `main`, or a name for it if it was never saved.
    const std::filesystem::path& mainFile() const { return main_; }
    /// The file in the editor, likewise.
    std::filesystem::path shownFile() const;
    const Options& options() const { return options_; }
    void setOptions(const Options& options);
    /// Opens the one that has `main`, with the others as its files. It runs nothing.
    void openFiles(const QStringList& paths);

    /// Goes back to the catalogue.
    void close();

    /// Chooses the GPU of the next run.
    DeviceChoice& device() { return device_; }
    ProgramRun& run() { return run_; }
    /// Builds and runs the user's native code. Call it only when they press Run.
    void start();
    /// The source has been edited since the run.
    bool isStale() const { return stale_; }

    /// These put a line on show in the editor, in whichever of the program's files.
    void showLine(const std::filesystem::path& file, int line);
    void showStep(int step);

    /// In Trace::launches, or -1. It is the scene once `isLoading` is over.
    int launch() const { return launch_; }
    bool isLoading() const { return loading_.isRunning() || reading_.isRunning(); }
    void chooseLaunch(int launch);
    /// For this launch, and for the kernel's others that have as many cells.
    void reshape(const std::string& matrix, Dim3 shape);
    /// Its block, grid and arguments become the user's to change and to time.
    void takeOver();
    bool isTakenOver() const { return takenOver_; }

Q_SIGNALS:
    /// Another program, or none.
    void opened();
    void changed();
    void stepWanted(int step);
    void mapWanted();
    void failed(const gridlens::Message& reason);

private:
    void begin();
    void followOpening();
    void followText();
    void followRun();
    bool owns(const std::filesystem::path& file) const;
    ProgramRun::Request request() const;
    void showFile(const std::filesystem::path& file, const std::function<void()>& then);
    void showScene(Scene scene);
    void mark();

    Document& document_;
    Draft& draft_;
    DeviceChoice& device_;
    std::filesystem::path main_;
    std::optional<std::string> unsavedMain_;  ///< Its text, if it has no file.
    std::filesystem::path shown_;
    Options options_;
    bool switching_ = false;   ///< This session is opening another of the program's files.
    bool justOpened_ = false;  ///< The user opened such a file, so the next text is not an edit.
    bool hasRun_ = false;
    bool stale_ = false;

    int launch_ = -1;
    bool takenOver_ = false;
    std::filesystem::path kernelFile_;  ///< Of the scene, if that is one of the launches.
    std::map<std::string, std::map<std::string, Dim3>> shapes_;  ///< By kernel, then matrix.
    ProgramRun run_;
    LatestJob reading_;
    LatestJob loading_;
};

}  // namespace gridlens
