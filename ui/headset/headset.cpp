#include "ui/headset/headset.h"

#include "ui/headset/room_view.h"
#include "ui/headset/xr_frames.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QThread>

#include <mutex>

namespace orrery {

/// The headset's thread.
class Headset::Wearer final : public QThread, private HeadsetContent {
public:
    /// Where the wearer is, for the scene of that opening.
    struct Stance {
        Pose head;
        Placement placement;
        int opening = -1;
    };

    explicit Wearer(Headset& owner) : m_owner(owner) { m_surface.create(); }
    ~Wearer() override {
        requestInterruption();
        wait();
    }

    Stance stance() const {
        const std::scoped_lock lock(m_mutex);
        return m_told;
    }
    void handOver(std::shared_ptr<const RoomScene> moment) {
        const std::scoped_lock lock(m_mutex);
        m_latest.swap(moment);
    }

    /// Why it has ended, if by a fault.
    QString failure;

private:
    void run() override {
        QOpenGLContext context;
        if (!startOpenGl(context, m_surface)) {
            failure = Ui::tr("A headset needs OpenGL 3.3, which this display lacks.");
            return;
        }
        try {
            XrFrames frames;
            GlRenderer renderer;
            m_renderer = &renderer;
            while (!isInterruptionRequested() && frames.showFrame(*this)) {
            }
        } catch (const std::exception& error) {
            failure = error.what();
        }
    }

    bool prepare(const Pose& head, const BothHands& hands, double seconds) override {
        const std::scoped_lock lock(m_mutex);
        m_shown = m_latest;
        if (!m_shown)
            return false;
        m_hands = hands;
        m_told.head = head;
        Placement& placement = m_told.placement;
        if (std::exchange(m_told.opening, m_shown->opening) != m_shown->opening)
            placement = Placement::inFrontOf(head, m_shown->window);
        const Handling::Presses presses = m_handling.follow(hands, seconds, placement);
        if (presses.pause)
            QMetaObject::invokeMethod(
                &m_owner, [&playback = m_owner.m_document.playback()] { playback.setPlaying(!playback.isPlaying()); });
        if (const Marker* const marker = presses.pick ? markerAimedAt(*m_shown, placement, *presses.pick) : nullptr)
            QMetaObject::invokeMethod(&m_owner, [&owner = m_owner, row = marker->row] { owner.pick(row); });
        return true;
    }

    void draw(const Pose& eye, const EyePicture& picture) override {
        drawForEye(*m_renderer, *m_shown, m_told.placement, m_hands, eye, picture);
    }

    Headset& m_owner;
    QOffscreenSurface m_surface;
    mutable std::mutex m_mutex;
    /// The mutex guards these two. Only the thread changes the second.
    std::shared_ptr<const RoomScene> m_latest;
    Stance m_told;
    // These belong to the thread.
    std::shared_ptr<const RoomScene> m_shown;
    GlRenderer* m_renderer = nullptr;
    Handling m_handling;
    BothHands m_hands;
};

Headset::Headset(Document& document, Director& director, QObject* parent)
    : QObject(parent), m_document(document), m_director(director) {
    m_nextScene.setSingleShot(true);
    m_nextScene.setTimerType(Qt::PreciseTimer);
    connect(&m_nextScene, &QTimer::timeout, this, &Headset::handOverScene);
    connect(&document, &Document::opened, this, [this] { ++m_openings; });
}

Headset::~Headset() = default;

void Headset::toggle(QAction* action) {
    action->setChecked(true);
    if (m_wearer)
        return m_wearer->requestInterruption();
    if (!m_document.view().standOn.empty())
        m_director.fitAll();
    m_wearer = std::make_unique<Wearer>(*this);
    connect(m_wearer.get(), &QThread::finished, this, [this, action] {
        m_nextScene.stop();
        const QString failure = std::exchange(m_wearer, nullptr)->failure;
        action->setChecked(false);
        if (!failure.isEmpty())
            emit m_document.failed(failure);
    });
    m_wearer->start();
    m_nextScene.start(0);
}

void Headset::handOverScene() {
    const Stopwatch watch;
    // The view from a surface is drawn for one direction alone, and a scenario that is opening has no view yet.
    if (m_document.view().standOn.empty() && !m_document.playback().isAwaitingRun()) {
        const auto moment = std::make_shared<RoomScene>();
        moment->window = m_director.camera({1, 1});
        moment->opening = m_openings;
        Wearer::Stance stance = m_wearer->stance();
        if (stance.opening != m_openings)
            stance.placement = Placement::inFrontOf(stance.head, moment->window);
        const Vec3& anchor = moment->window.target;
        moment->scene = m_director.scene(stagingCamera(stance.placement, stance.head, anchor), false);
        markFarGlobes(moment->scene, stance.placement.toScene(stance.head.position, anchor));
        for (Marker& marker : moment->scene.markers) {
            marker.selected = marker.row == m_document.selection().row();
            if (marker.label.isEmpty())
                marker.label = shownName(excerpt(m_document.snapshot()->nameAt(marker.row)));
        }
        m_wearer->handOver(moment);
    }
    m_nextScene.start(std::max(10, qRound(2000 * watch.seconds()))); // so that most of the window's time stays its own
}

void Headset::pick(Index row) {
    if (row < m_document.snapshot()->state.size())
        m_document.selection().set({m_document.selection().idAt(row)});
}

} // namespace orrery
