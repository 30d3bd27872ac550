#pragma once

#include "ui/exercises/card.h"
#include "ui/workspace/mistake_session.h"

namespace gridlens {

/// Chooses a mistake, says what goes wrong and what to try, and says when it is mended.
class MistakeCard : public exercises::Card {
    Q_OBJECT

public:
    MistakeCard(MistakeSession& session, const exercises::ProgressStore& progressStore);

private:
    QString explanation() const;
    QString verdict() const;
    void refresh() override;

    MistakeSession& session_;
    QPushButton* hint_;
    QPushButton* cure_;
    QPushButton* next_;
};

}  // namespace gridlens
