#pragma once

#include <QListWidget>

namespace gridlens {

class ProgramSession;

/// A program's build errors, or its crash, findings and notes. Each leads to its line and its step.
class RemarkList : public QListWidget {
    Q_OBJECT

public:
    explicit RemarkList(ProgramSession& session, QWidget* parent = nullptr);

private:
    QString coverage() const;
    void refill();
    void choose(const QListWidgetItem* item, bool opensMap);

    ProgramSession& session_;
};

}  // namespace gridlens
