#include "tests/support/catch.h"
#include "ui/headset/room_view.h"
#include "ui/headset/xr_instance.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace orrery {
namespace {

Camera windowCamera() {
    ViewSettings view;
    view.distance = 7e8;
    view.azimuth = 40;
    view.elevation = 25;
    return {view, Vec3(1e9, -2e9, 3e8), {800, 600}};
}

Pose poseAt(const Vec3& position, double turn = 0) {
    return {position, Eigen::AngleAxisd(turn, Vec3::UnitY()).toRotationMatrix()};
}

Hand grabbing(const Pose& pose) {
    return {pose, true};
}

/// Of the red pixels, counted from the bottom left as OpenGL does.
QPointF middleOfRed(const QImage& picture) {
    QPointF sum;
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (const QColor colour = picture.pixelColor(x, y); colour.red() > colour.blue() + 60) {
                sum += QPointF(x + 0.5, picture.height() - y - 0.5);
                ++count;
            }
        }
    }
    return sum / count;
}

} // namespace

TEST_CASE("The scene stands level in front of the wearer, turned as in the window") {
    const Camera window = windowCamera();
    const Pose head = poseAt({1, 1.7, 2}, 1);
    const Placement placement = Placement::inFrontOf(head, window);
    const Camera camera = placement.cameraAt(head, window.target);
    CHECK((camera.toView(window.target) / placement.metre).isApprox(Vec3(0, -0.4, 1.2), 1e-9));
    CHECK(camera.axes.col(0).isApprox(window.axes.col(0)));
    CHECK(camera.axes.col(1).isApprox(Vec3::UnitZ()));
}

TEST_CASE("What the hands hold stays in them") {
    const Camera window = windowCamera();
    Placement placement = Placement::inFrontOf({}, window);
    const auto at = [&](const Vec3& point) { return placement.toScene(point, window.target); };
    const double metre = placement.metre;
    Handling handling;
    const Pose left = poseAt({-0.2, 0, -0.4}), right = poseAt({0.2, 0, -0.4});
    const Vec3 inLeft = at(left.position), inRight = at(right.position);

    SECTION("one hand carries and turns") {
        handling.follow({grabbing(left), Hand{right}}, 0.01, placement);
        const Pose moved = poseAt({0, 0.3, -0.1}, pi / 2);
        handling.follow({grabbing(moved), Hand{right}}, 0.01, placement);
        CHECK(at(moved.position).isApprox(inLeft));
        CHECK(at(moved.position + Vec3(0, 0, -0.4)).isApprox(inRight));
    }
    SECTION("two hands stretch") {
        handling.follow({grabbing(left), grabbing(right)}, 0.01, placement);
        const Vec3 newLeft(-0.3, 0.1, -0.2), newRight = newLeft + 0.8 * Vec3(0.6, 0, -0.8);
        handling.follow({grabbing(poseAt(newLeft)), grabbing(poseAt(newRight))}, 0.01, placement);
        CHECK(at(newLeft).isApprox(inLeft));
        CHECK(at(newRight).isApprox(inRight));
        CHECK(placement.metre == Approx(metre / 2));
    }
    SECTION("a stick enlarges about its hand") {
        handling.follow({Hand{.pose = left, .zoom = 1}, Hand{.pose = right, .zoom = 0.1}}, 0.05, placement);
        CHECK(at(left.position).isApprox(inLeft));
        CHECK(placement.metre < 0.95 * metre);
    }
    SECTION("a hand that was lost from sight makes no leap") {
        handling.follow({grabbing(left), Hand{}}, 0.01, placement);
        handling.follow({Hand{.grabs = true}, Hand{}}, 0.01, placement);
        handling.follow({grabbing(right), Hand{}}, 0.01, placement);
        CHECK(at(left.position) == inLeft);
    }
}

TEST_CASE("A button that is held acts once") {
    Handling handling;
    Placement placement;
    const BothHands hands{Hand{}, Hand{.pose = Pose{}, .picks = true, .pauses = true}};
    const Handling::Presses first = handling.follow(hands, 0.01, placement),
                            second = handling.follow(hands, 0.01, placement);
    CHECK((first.pause && first.pick));
    CHECK((!second.pause && !second.pick));
}

TEST_CASE("A ray picks the nearest body that it hits, or else one that it nearly does") {
    const std::vector<Marker> markers{{0, {0, 0, 10}, 1}, {1, {0, 0, 5}, 0.1}, {2, {10, 0.3, 0}, 0}};
    CHECK(markerAlong(markers, Vec3::Zero(), Vec3::UnitZ()) == &markers[1]);
    CHECK(markerAlong(markers, Vec3::Zero(), Vec3(0.05, 0, 1).normalized()) == &markers[0]);
    CHECK(markerAlong(markers, Vec3::Zero(), Vec3::UnitX()) == &markers[2]);
    CHECK(markerAlong(markers, Vec3::Zero(), -Vec3::UnitZ()) == nullptr);
}

TEST_CASE("Each eye sees a body in the direction that it has in the room") {
    QOpenGLContext context;
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    context.setFormat(format);
    QOffscreenSurface surface;
    surface.create();
    REQUIRE((context.create() && context.makeCurrent(&surface)));
    GlRenderer renderer;

    RoomScene moment{.window = windowCamera()};
    const Placement placement = Placement::inFrontOf({}, moment.window);
    const Vec3 inRoom = GENERATE(Vec3(0.05, 0.1, -0.3), Vec3(-1, -0.5, -3));
    moment.scene.camera = stagingCamera(placement, {}, moment.window.target);
    moment.scene.globes.push_back({.centre = placement.toScene(inRoom, moment.window.target),
                                   .radius = 0.03 * inRoom.norm() * placement.metre,
                                   .axes = Mat3::Identity(),
                                   .colour = Qt::red,
                                   .ambient = 1});
    for (const double side : {-1, 1}) {
        const Pose eye = poseAt({0.032 * side, 0, 0}, 0.2);
        const EyePicture picture(side < 0 ? FieldOfView{-1.2, 0.8, -1.1, 0.9} : FieldOfView{-0.8, 1.2, -1.1, 0.9},
                                 {500, 500});
        QOpenGLFramebufferObject target(picture.size, QOpenGLFramebufferObject::Depth);
        target.bind();
        drawForEye(renderer, moment, placement, {}, eye, picture);
        const QPointF seen = middleOfRed(target.toImage()) - picture.part.topLeft();
        const auto& [left, right, down, up] = picture.field;
        const Vec3 way = eye.axes.transpose() * (inRoom - eye.position);
        CHECK(left + seen.x() / picture.part.width() * (right - left) == Approx(way.x() / -way.z()).margin(0.003));
        CHECK(down + seen.y() / picture.part.height() * (up - down) == Approx(way.y() / -way.z()).margin(0.003));
    }
}

TEST_CASE("Without OpenXR's loader or runtime, the one that is missing is named") {
    qputenv("XR_RUNTIME_JSON", "/nonexistent/runtime.json");
    CHECK_THROWS_WITH(XrInstanceOwner(), mentions("No OpenXR runtime") || mentions("libopenxr-loader1"));
}

} // namespace orrery
