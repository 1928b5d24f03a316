#include "ui/viewport/mouse_tools.h"

#include "core/analysis/quantities.h"
#include "core/run/cloth_edits.h"
#include "ui/document/body_edits.h"
#include "ui/render/overlay.h"

#include <QMouseEvent>

namespace orrery {

MouseTools::MouseTools(Document& document, Mission& mission, Viewport& viewport)
    : QObject(&viewport), m_document(document), m_mission(mission), m_viewport(viewport) {
    viewport.installEventFilter(this);
    connect(&document, &Document::opened, this, [this] {
        m_drag = Drag::none;
        pointerMass.reset();
    });
}

bool MouseTools::eventFilter(QObject* /*watched*/, QEvent* event) {
    try {
        switch (event->type()) {
        case QEvent::MouseButtonPress:
            press(*static_cast<QMouseEvent*>(event));
            return true;
        case QEvent::MouseMove:
            move(*static_cast<QMouseEvent*>(event));
            return true;
        case QEvent::Leave: // it also comes while the view is being destroyed
            QTimer::singleShot(0, this, [this] { hover(std::nullopt); });
            return false;
        case QEvent::MouseButtonRelease:
            release(*static_cast<QMouseEvent*>(event));
            return true;
        case QEvent::KeyPress:
            return pressKey(*static_cast<QKeyEvent*>(event));
        case QEvent::Wheel:
            zoom(std::pow(0.998, static_cast<QWheelEvent*>(event)->angleDelta().y()));
            return true;
        case QEvent::MouseButtonDblClick:
            if (const auto& click = *static_cast<QMouseEvent*>(event); click.button() != Qt::LeftButton)
                press(click);
            else if (const Index row = pick(click.position()); row >= 0)
                m_viewport.director().closeIn(row);
            return true;
        default:
            return false;
        }
    } catch (const Error& error) {
        emit m_document.failed(qs(error.what()));
        return true;
    }
}

Index MouseTools::pick(QPointF pixel) {
    const Scene scene = m_viewport.scene();
    const Snapshot& snapshot = *m_document.snapshot();
    Index best = -1;
    double least = snapshot.cloth ? 14 : 9, nearest = INFINITY;
    const auto consider = [&](Index row, const Vec3& position, double radius) {
        const Vec3 view = scene.camera.toView(position);
        const double miss =
            std::max(0.0, QLineF(scene.camera.toPixel(view), pixel).length() - radius / scene.camera.pixelAt(view.z()));
        if (view.z() > 0 && std::pair(miss, view.z()) < std::pair(least, nearest))
            std::tie(best, least, nearest) = std::tuple(row, miss, view.z());
    };
    for (const Marker& marker : scene.markers)
        consider(marker.row, marker.position, marker.radius);
    for (const PlacedLabel& label : placeLabels(scene, scene.camera, m_viewport.font()))
        if (best < 0 && label.box.contains(pixel))
            return label.marker->row;
    const Appearance& appearance = m_viewport.director().appearance();
    if (!snapshot.cloth && (best >= 0 || std::ssize(appearance.featured) == snapshot.state.size()))
        return best;
    const SceneLayout& layout = m_viewport.director().layout();
    for (Index row = 0; row < snapshot.state.size(); ++row)
        consider(row, layout.position(row), 0);
    return best;
}

void MouseTools::press(const QMouseEvent& event) {
    m_viewport.setFocus();
    if (m_drag != Drag::none)
        return;
    m_pressed = m_last = event.position();
    m_moved = false;
    if (event.button() == Qt::MiddleButton)
        return togglePointerMass();
    m_row = pick(m_pressed);
    m_drag =
        event.button() == Qt::RightButton || event.modifiers().testFlag(Qt::ShiftModifier) ? Drag::pan : Drag::orbit;
    Director& director = m_viewport.director();
    if (m_drag == Drag::pan || m_document.playback().pointer() || director.input().ground >= 0 || beginGesture())
        return;
    const Snapshot& snapshot = *m_document.snapshot();
    if (m_row >= 0)
        m_anchor = director.layout().position(m_row);
    if (snapshot.cloth) {
        m_drag = cutting ? Drag::cut : m_row >= 0 ? Drag::grab : Drag::orbit;
        return;
    }
    const auto handle = director.handle(camera());
    if (const auto tip = handle ? camera().project(director.arrowTip(*handle)) : std::nullopt;
        tip && QLineF(*tip, m_pressed).length() < 9) {
        m_drag = Drag::arrow;
        m_row = handle->row;
        m_anchor = director.arrowTip(*handle);
    } else if (m_row >= 0 && !m_document.view().compressed && snapshot.nameAt(m_row) != m_document.view().follow &&
               snapshot.scenario->bodies[m_row].radius < 40 * camera().pixelAt(camera().toView(m_anchor).z())) {
        m_drag = Drag::body; // one that is followed, or fills the view, is for turning the camera about
    }
}

bool MouseTools::beginGesture() {
    Director& director = m_viewport.director();
    const auto idAt = [this](QPointF pixel) {
        const Index row = pick(pixel);
        return row < 0 ? 0 : m_document.selection().idAt(row);
    };
    if (const auto onBurn = burnGesture(director, m_mission, camera(), m_pressed)) {
        m_gesture = *onBurn;
        m_row = m_document.selection().row();
        m_document.playback().setPlaying(false);
    } else if (m_document.view().ruler) {
        m_gesture = rulerGesture(director, camera(), m_pressed, idAt);
    } else {
        return false;
    }
    m_drag = Drag::gesture;
    return true;
}

void MouseTools::hover(std::optional<QPointF> pixel) {
    m_viewport.director().hovered = pixel;
    if (!m_document.view().standOn.empty())
        m_viewport.redraw();
}

void MouseTools::move(const QMouseEvent& event) {
    const QPointF pixel = event.position();
    hover(pixel);
    if (m_document.playback().pointer() && m_document.kind().hasBodies())
        placePointer(pixel);
    if (m_drag == Drag::none)
        m_last = pixel;
    if (m_drag == Drag::none || (!m_moved && QLineF(pixel, m_pressed).length() < 5))
        return;
    const bool starting = !std::exchange(m_moved, true);
    const QPointF last = std::exchange(m_last, pixel), step = pixel - last;
    if (m_row >= m_document.snapshot()->state.size())
        return;
    if (m_drag == Drag::gesture) {
        m_gesture.move(pixel);
        m_viewport.redraw();
    } else if (m_viewport.director().input().ground >= 0) {
        turn(0.1 * step.x(), 0.1 * step.y());
    } else if (m_drag == Drag::orbit && !m_document.view().topDown) {
        turn(-0.3 * step.x(), 0.3 * step.y());
    } else if (m_drag == Drag::orbit || m_drag == Drag::pan) {
        const Camera now = camera();
        m_document.changeView([&](ViewSettings& view) {
            view.target += now.pixelAt(now.distance) * (step.y() * now.axes.col(1) - step.x() * now.axes.col(0));
        });
    } else if (m_drag == Drag::grab) {
        m_document.playback().setPointer({camera().pointAt(pixel, m_anchor, false), 0, 0, m_row});
    } else if (m_drag == Drag::cut) {
        cut({last, pixel});
    } else {
        if (starting) {
            m_wasPlaying = m_document.playback().isPlaying();
            m_document.playback().setPlaying(false);
            m_document.selection().set({m_document.selection().idAt(m_row)});
        }
        dragDraft(pixel);
    }
}

void MouseTools::release(const QMouseEvent& event) {
    if (event.button() == Qt::MiddleButton)
        return;
    const Drag drag = std::exchange(m_drag, Drag::none);
    const std::optional<Draft> draft = std::exchange(m_viewport.director().draft, {});
    const bool cloth = m_document.snapshot()->cloth != nullptr;
    m_viewport.redraw();
    if (drag == Drag::gesture)
        m_gesture.finish();
    if (drag == Drag::none || m_row >= m_document.snapshot()->state.size())
        return;
    if (drag == Drag::grab && m_moved)
        return m_document.releasePointer(Ui::tr("Pull the cloth"));
    if (draft) {
        moveBody(m_document, m_document.selection().idAt(draft->row), draft->motion);
        return m_document.playback().setPlaying(m_wasPlaying);
    }
    if (m_moved)
        return;
    const Forecast* forecast = m_mission.forecast();
    if (event.button() == Qt::RightButton && forecast)
        if (const auto time = timeOnPath(m_viewport.director(), *forecast, camera(), event.position(), 8))
            return m_mission.addBurn(*time);
    if (event.button() == Qt::LeftButton && m_row < 0 && (m_document.view().ellipse || m_document.view().areas))
        return; // a stray click must not wipe the figure that a class is looking at
    if (event.button() == Qt::LeftButton || (m_row >= 0 && !cloth))
        return m_document.selection().set(m_row < 0 ? std::vector<BodyId>()
                                                    : std::vector{m_document.selection().idAt(m_row)});
    if (cloth)
        return togglePin(m_row);
    createAt(event.position());
}

void MouseTools::createAt(QPointF pixel) {
    if (!m_document.kind().hasBodies() || m_viewport.director().input().ground >= 0)
        return;
    if (m_document.view().compressed)
        throw Error(Ui::tr("Turn off compressed distances to place a body with the mouse.").toStdString());
    emit m_viewport.creationWanted(
        m_viewport.director().layout().frame().toInertial(camera().pointAt(pixel, camera().target)));
}

void MouseTools::dragDraft(QPointF pixel) {
    Director& director = m_viewport.director();
    director.draft = director.handle(camera(), true);
    if (!director.draft)
        return;
    Motion& motion = director.draft->motion;
    const Vec3 point = director.layout().frame().toInertial(camera().pointAt(pixel, m_anchor));

    if (m_drag == Drag::body)
        motion.position = point;
    else
        motion.velocity =
            (point - motion.position) / director.draft->arrowTime + director.focusFor(*director.draft).velocity;
    predict();
    m_viewport.redraw();
}

/// One prediction runs at a time, and the next starts from wherever the mouse has got to.
void MouseTools::predict() {
    const std::optional<Draft> asked = m_viewport.director().draft;
    if (!asked || std::exchange(m_predicting, true))
        return;
    const auto work = [snapshot = m_document.snapshot(), asked](const Progress&) {
        Scenario scenario = snapshot->asScenario();
        placeBody(scenario, asked->row, asked->motion);
        return predictPath(std::move(scenario), asked->row);
    };
    m_document.jobs().run(
        {}, this, work,
        [this, asked](std::vector<Vec3> path) {
            m_predicting = false;
            auto& draft = m_viewport.director().draft;
            if (!draft)
                return;
            draft->path = std::move(path);
            if (draft->motion != asked->motion)
                predict();
            m_viewport.redraw();
        },
        [this](const Error&) { m_predicting = false; });
}

void MouseTools::cut(const QLineF& stroke) {
    const Snapshot& snapshot = *m_document.snapshot();
    if (!snapshot.cloth || m_document.kind().hasBodies())
        return;
    const ClothMesh& mesh = *snapshot.cloth->mesh;
    const LinkFamily& links = mesh.family(LinkKind::structural);
    const Camera now = camera();
    std::vector<Index> crossed;
    for (Index i = 0; i < links.size(); ++i) {
        const auto a = now.project(snapshot.state[mesh.particleOf[links.a[i]]].position),
                   b = now.project(snapshot.state[mesh.particleOf[links.b[i]]].position);
        if (snapshot.cloth->broken[i] == 0 && a && b && stroke.intersects({*a, *b}) == QLineF::BoundedIntersection)
            crossed.push_back(i);
    }
    if (!crossed.empty() && mesh.columns == m_document.settings().cloth().columns &&
        mesh.rows == m_document.settings().cloth().rows)
        m_document.edit(
            Ui::tr("Cut the cloth"), Effect::physics, [&](Scenario& scenario) { cutLinks(scenario, crossed); }, "cut");
}

void MouseTools::togglePin(Index particle) {
    const auto& cloth = m_document.snapshot()->cloth;
    if (!cloth || particle < 0 || particle >= m_document.settings().cloth().particleCount())
        return;
    const bool pinned = cloth->pinned[particle] == 0;
    m_document.edit(Ui::tr("Pin or unpin"), Effect::physics,
                    [&](Scenario& scenario) { pinParticle(scenario, particle, pinned); });
}

double MouseTools::effectivePointerMass() const {
    const BodyList& bodies = m_document.settings().bodies;
    const double heaviest = bodies.empty() ? 0 : bodies[bodies.heaviest()].mass;
    return pointerMass.value_or(heaviest > 0 ? 0.1 * heaviest : 1);
}

void MouseTools::togglePointerMass() {
    if (m_document.playback().pointer())
        m_document.releasePointer(Ui::tr("Pointer"));
    else if (m_document.view().compressed)
        emit m_document.failed(Ui::tr("Turn off compressed distances to place a body with the mouse."));
    else if (m_document.kind().hasBodies())
        placePointer(m_last);
}

void MouseTools::placePointer(QPointF pixel) {
    const Camera now = camera();
    m_document.playback().setPointer({m_viewport.director().layout().frame().toInertial(now.pointAt(pixel, now.target)),
                                      effectivePointerMass(), 12 * now.pixelAt(now.distance), -1});
}

void MouseTools::turn(double azimuth, double elevation) {
    const Camera now = camera();
    const SceneInput input = m_viewport.director().input();
    const Vec3 facing = input.ground < 0 ? Vec3::Zero() : Vec3(horizonOf(input).transpose() * -now.axes.col(2));
    m_document.changeView([&](ViewSettings& view) {
        if (input.ground >= 0) { // the eye lets go of the body that it followed
            view.follow.clear();
            view.azimuth = std::atan2(facing.y(), facing.x()) / degree;
            view.elevation = std::asin(std::clamp(facing.z(), -1.0, 1.0)) / degree;
            azimuth /= view.zoom;
            elevation /= view.zoom;
        }
        view.azimuth = std::remainder(view.azimuth + azimuth, 360);
        view.elevation = std::clamp(view.elevation + elevation, -90.0, 90.0);
    });
}

void MouseTools::zoom(double factor) {
    if (m_viewport.director().input().ground >= 0)
        return m_document.changeView(
            [&](ViewSettings& view) { view.zoom = std::clamp(view.zoom / factor, 0.25, 1e5); });
    const BodyList& bodies = m_document.snapshot()->scenario->bodies;
    const Index followed = bodies.find(m_document.view().follow);
    const double surface = followed < 0 || m_document.view().topDown ? 0 : bodies[followed].radius,
                 distance = camera().distance;
    m_document.changeView([&](ViewSettings& view) {
        view.distance = std::clamp(surface + (distance - surface) * factor, std::max(1.05 * surface, 1e-30), 1e60);
    });
}

bool MouseTools::pressKey(const QKeyEvent& event) {
    const int key = event.key(), across = (key == Qt::Key_Right) - (key == Qt::Key_Left),
              up = (key == Qt::Key_Up) - (key == Qt::Key_Down);
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1.3 : 1 / 1.3);
        return true;
    }
    if (across == 0 && up == 0)
        return false;
    const Index row = m_document.snapshot()->cloth ? -1 : m_document.selection().row();
    const Camera now = camera();
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_document.changeView([&](ViewSettings& view) {
            view.target += 30 * now.pixelAt(now.distance) * (across * now.axes.col(0) + up * now.axes.col(1));
        });
    } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_document.changeView([&](ViewSettings& view) {
            view.lightAzimuth = std::remainder(view.lightAzimuth + 10 * across, 360);
            view.lightElevation = std::clamp(view.lightElevation + 10 * up, -90.0, 90.0);
        });
    } else if (row < 0 || m_document.snapshot()->scenario->bodies[row].look().shape.empty()) {
        turn(5 * across, 5 * up);
    } else { // a selected mesh turns about its pole, or tips toward the camera
        const Body& body = m_document.snapshot()->scenario->bodies[row];
        const FieldChange spin{body.id, &bodyField("meridian"), body.figure().meridian + 10 * across};
        changeBodies(m_document,
                     {across != 0
                          ? spin
                          : FieldChange{body.id, &bodyField("pole"),
                                        Vec3(Eigen::AngleAxisd(-10 * degree * up, now.axes.col(0)) * body.pole)}});
    }
    return true;
}

} // namespace orrery
