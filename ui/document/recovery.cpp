#include "ui/document/recovery.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include "app/catalogue/catalogue.h"
#include "app/system/files.h"
#include "ui/document/document.h"
#include "ui/document/draft.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

constexpr int format = 1;
constexpr std::array extents{std::pair{"size", &Scene::size}, std::pair{"block", &Scene::block}};

std::string textOf(const QJsonValue& value) {
    return value.toString().toStdString();
}

QString digestOf(const DraftFile& file) {
    const auto text = QByteArray::fromStdString(file.text().value_or(""));
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

QByteArray written(const Draft& draft) {
    const Scene& scene = draft.launch();
    QJsonObject arguments;
    QJsonObject shapes;
    for (const auto& [name, value] : scene.arguments) {
        // A data file is still on the disk, and too large to write at every keystroke.
        if (!value.starts_with('@')) arguments[fromUtf8(name)] = fromUtf8(value);
    }
    for (const auto& [name, shape] : scene.shapes) shapes[fromUtf8(name)] = fromUtf8(toText(shape));
    QJsonObject work{
        {"format", format},
        {"file", fromUtf8(draft.file().path().string())},
        {"origin", fromUtf8(draft.origin() ? draft.origin()->id : "")},
        {"kernel", fromUtf8(draft.kernelName())},
        {"base64", QString::fromLatin1(QByteArray::fromStdString(draft.text()).toBase64())},
        {"justRecovered", draft.notice() == Draft::Notice::Recovered ||
                              draft.notice() == Draft::Notice::RecoveredOverChange},
        {"arguments", arguments},
        {"shapes", shapes}};
    if (scene.sharedBytes) work["sharedBytes"] = fromUtf8(scene.sharedBytes->text);
    if (scene.grid) work["grid"] = fromUtf8(toText(*scene.grid));
    for (const auto& [key, extent] : extents) {
        if (const auto& given = scene.*extent) work[key] = fromUtf8(toText(*given));
    }
    if (!draft.hasConflict()) work["fileSha256"] = digestOf(draft.file());
    return QJsonDocument(work).toJson();
}

/// A launch that was half typed is not worth losing the text for.
Scene launchIn(const QJsonObject& work) {
    Scene scene;
    if (work["shared"].toInteger() != 0) scene.sharedBytes = work["shared"].toInteger();
    try {
        if (work.contains("sharedBytes"))
            scene.sharedBytes = parseSharedBytes(textOf(work["sharedBytes"]));
        if (work.contains("grid")) scene.grid = parseDim3Expression(textOf(work["grid"]), "grid");
        for (const auto& [key, extent] : extents) {
            if (work.contains(key)) scene.*extent = parseDimensions(textOf(work[key]), key);
        }
        for (const QString& name : work["arguments"].toObject().keys())
            scene.arguments[name.toStdString()] = textOf(work["arguments"][name]);
        for (const QString& name : work["shapes"].toObject().keys())
            scene.shapes[name.toStdString()] =
                parseDim3Expression(textOf(work["shapes"][name]), "shapes");
    } catch (const Failure&) {
        return {};
    }
    return scene;
}

bool reopen(const QJsonObject& work, Draft& draft) {
    const std::string path = textOf(work["file"]);
    const auto origin = std::ranges::find(catalogue(), textOf(work["origin"]), &Kernel::id);
    const bool opened = path.empty() && origin != catalogue().end()
                            ? draft.open(Scene{*origin})
                            : draft.open(KernelSource{sourceBytesAt(path).value_or(""), path,
                                                      textOf(work["kernel"])});
    if (!opened) return false;
    // Without a digest, nothing shows that the file is still the one that was edited.
    const bool fileChanged =
        QFile::exists(fromUtf8(path)) && work["fileSha256"] != digestOf(draft.file());
    draft.restore(QByteArray::fromBase64(work["base64"].toString().toLatin1()).toStdString(),
                  launchIn(work), work["justRecovered"].toBool(), fileChanged);
    return true;
}

}  // namespace

QString Recovery::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/gridlens/unsaved";
}

Recovery::Recovery(Document& document)
    : document_(document),
      file_(folder() + "/" + QUuid::createUuid().toString(QUuid::Id128) + ".json"),
      lock_(file_ + ".lock") {
    writer_.setMaxThreadCount(1);
    soon_.setSingleShot(true);
    soon_.setInterval(200);
    // Not restarted by each keystroke, or steady typing would never be kept.
    const auto keepSoon = [this] {
        if (!soon_.isActive()) soon_.start();
    };
    connect(&document.draft(), &Draft::changed, this, keepSoon);
    connect(&document, &Document::sceneChanged, this, keepSoon);
    connect(&soon_, &QTimer::timeout, this, &Recovery::keep);
}

Recovery::~Recovery() {
    if (soon_.isActive()) keep();
    writer_.waitForDone();
}

void Recovery::keep() {
    if (!document_.draft().isUnsaved()) return forget();
    const QByteArray work = written(document_.draft());
    if (std::exchange(kept_, work) == work) return;
    if (!lock_.isLocked() && QDir().mkpath(folder())) lock_.tryLock();
    writer_.start([this, work] {
        try {
            saveAtomically(file_.toStdString(), work.toStdString());
        } catch (const Failure& failure) {
            QMetaObject::invokeMethod(this,
                                      [this, reason = failure.reason()] { Q_EMIT failed(reason); });
        }
    });
}

void Recovery::close() {
    document_.disconnect(this);
    document_.draft().disconnect(this);
    forget();
}

void Recovery::forget() {
    soon_.stop();
    if (!std::exchange(kept_, {}).isEmpty()) writer_.start([this] { QFile::remove(file_); });
}

bool Recovery::recover(const QString& onlyFor) {
    for (const QFileInfo& left :
         QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile owner(left.filePath() + ".lock");
        owner.setStaleLockTime(0);  // Stale only if its process has gone.
        QFile file(left.filePath());
        if (!owner.tryLock() || !file.open(QIODevice::ReadOnly)) continue;
        const QJsonObject work = QJsonDocument::fromJson(file.readAll()).object();
        if (work["format"] != format || !work["base64"].isString()) {
            Q_EMIT failed(message("draft.unreadable-recovery", left.filePath().toStdString()));
            continue;
        }
        if (!onlyFor.isEmpty() && QFileInfo(work["file"].toString()) != QFileInfo(onlyFor))
            continue;
        if (!reopen(work, document_.draft())) return false;
        keep();
        writer_.waitForDone();
        if (QFile::exists(file_) || !document_.draft().isUnsaved()) file.remove();
        return true;
    }
    return false;
}

}  // namespace gridlens
