#pragma once

#include "ui/scene/director.h"

#include <QAction>

namespace orrery {

/// Shows the window's scene in a headset, through OpenXR. A thread of its own follows the head and draws, at the
/// headset's pace, whichever scene the window has last handed over. So neither waits for the other.
class Headset : public QObject {
public:
    Headset(Document& document, Director& director, QObject* parent);
    ~Headset() override;

    /// Starts or stops it. `action` is ticked for as long as it runs. A failure is reported through the document.
    void toggle(QAction* action);

private:
    class Wearer;

    void handOverScene();
    void pick(Index row);

    Document& m_document;
    Director& m_director;
    std::unique_ptr<Wearer> m_wearer;
    QTimer m_nextScene;
    int m_openings = 0;
};

} // namespace orrery
