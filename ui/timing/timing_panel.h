#pragma once

#include <QWidget>

#include <map>

#include "app/model/device_profile.h"
#include "ui/document/latest_job.h"
#include "ui/timing/timing_options.h"

class QLabel;
class QLayout;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace gridlens {

class DeviceChoice;
class Document;
class RemarksLabel;
class ResultsView;

/// The Timing tab: measures the document's kernel, and charts the times beside those of opened
/// files and, where there is no GPU, the recordings.
class TimingPanel : public QWidget {
    Q_OBJECT

public:
    /// `device` is the GPU that missing times are estimated for. With none, they stay missing.
    TimingPanel(Document& document, const DeviceChoice* device, QWidget* parent = nullptr);

    /// What was measured here for the chart on show, which may be part of a sweep.
    const Results& results() const;
    bool isEstimating() const { return estimating_.isRunning(); }
    bool isMeasuring() const { return job_.isRunning(); }

    /// Measures what the chart on show needs.
    void measure();
    /// Saves what Measure would time, as a notebook or a script.
    void exportSweep(const QString& path);

    /// The points that have arrived stay.
    void cancel();

    /// The ending chooses the format: png, svg, pdf, csv or json. If it fails, the panel says why.
    bool save(const QString& path);
    void chooseFileToSave();
    void copy();
    /// `format` is one of summaryFormats.
    void copySummary(std::string_view format);
    void saveSummary(const QString& path);
    /// Whether something was measured since anything was last saved.
    bool hasUnsavedTimes() const { return unsaved_; }

    /// Adds results files to what is shown. The panel says why one cannot be read.
    void open(const QStringList& paths);

    /// The sweep's settings and the chart's, without any times.
    SavedTiming saved() const;
    void restore(const SavedTiming& saved);

Q_SIGNALS:
    /// A point was clicked.
    void launchChosen(const gridlens::Scene& scene);

    /// The sweep finished, failed or was cancelled.
    void measuringEnded();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// Kept for each kernel, so that looking at another one loses nothing.
    struct KernelTimings {
        TimingOptions::OfKernel options;
        std::map<ChartKind, QString> titles;
        std::map<Experiment, Results> results;
        std::map<Experiment, Sweep> sweeps;
    };

    const KernelTimings& timings() const { return timings_.at(kernel_); }
    ChartKind kind() const;
    TimingOptions options() const;
    /// Throws a Failure if one of its launches would be refused.
    Sweep sweepToMeasure() const;
    QLayout* makeControls();
    void retranslate();
    void connectSignals();
    void followDocument();
    void choose(const TimedLaunch& launch);
    void editOptions();
    QString fileStem() const;
    QString lastFolder() const;

    void chooseFilesToOpen();
    void fillSummaryMenu();
    /// Returns false and shows the reason if the action throws a Failure.
    bool attempt(const std::function<void()>& action);
    void showOutcome(const QString& outcome);
    void refresh();

    // What is on show, in timing_panel_contents.cpp.
    RunSet runSet() const;
    void estimateWhatIsMissing(const RunSet& runs);
    bool lacksGpu(const RunSet& runs) const;
    bool hasNoGpu() const;
    /// The chart shows only GPUs, and there is none to measure.
    bool needsAbsentGpu() const;
    Sweep chosenKernels() const;
    Sweep sweepOnShow() const;
    ChartRequest request() const;
    QString emptyNotice(const RunSet& runs, const Chart& chart) const;
    QString whyNotOwn() const;
    QStringList remarks(const RunSet& runs, const Chart& chart) const;

    Document& document_;
    const DeviceChoice* device_;
    /// What `estimates_` are for, or will be once they arrive.
    std::tuple<std::vector<Scene>, DeviceProfile> estimated_;
    Results estimates_;
    KernelPtr kernel_;
    std::map<KernelPtr, KernelTimings> timings_;
    TimingOptions options_;
    RunSet opened_;
    std::filesystem::path lastSaved_;
    bool unsaved_ = false;
    QString lastOutcome_;  ///< How the last action went.

    QLabel* blockLabel_ = nullptr;
    QLineEdit* block_;
    QPushButton* measure_;
    QPushButton* cancel_;
    QProgressBar* progress_;
    QPushButton* edit_;
    QPushButton* export_;
    QPushButton* open_;
    QPushButton* close_;
    QPushButton* copy_;
    QPushButton* save_;
    QPushButton* summary_;
    ResultsView* view_;
    RemarksLabel* status_;
    LatestJob job_;
    LatestJob estimating_;
};

}  // namespace gridlens
