#include "tests/stage/offscreen_stage.h"
#include "tests/support/catch.h"
#include "ui/stage/stage_quality.h"
#include "ui/stage/stage_rings.h"

using namespace orrery;

namespace {

Eigen::Vector2d floorPointAt(const StageView& view, int x, int y) {
    const double scale = 2 * view.tanHalfFov / view.size.height();
    const Vec3 ray =
        view.axes * Vec3(scale * (x + 0.5 - view.size.width() / 2.0), scale * (view.size.height() / 2.0 - y - 0.5), -1);
    return (view.eye - ray * view.eye.z() / ray.z()).head<2>();
}

/// In cell widths: the distance to the line midway between the two nearest centres, found by search.
double distanceToGroove(const Eigen::Vector2d& point) {
    std::vector<double> squares;
    const int row = int(point.y() / std::sqrt(0.75)), column = int(point.x() - row / 2.0);
    for (int j = row - 2; j <= row + 2; ++j)
        for (int i = column - 3; i <= column + 3; ++i)
            squares.push_back((point - Eigen::Vector2d(i + j / 2.0, j * std::sqrt(0.75))).squaredNorm());
    std::ranges::sort(squares);
    return (squares[1] - squares[0]) / 2;
}

/// Where a picture is redder than one without the scene, and by how much at most.
std::pair<QPointF, int> addedRed(const QImage& with, const QImage& without, int firstRow) {
    QPointF sum;
    double total = 0;
    int peak = 0;
    for (int y = firstRow; y < with.height(); ++y)
        for (int x = 0; x < with.width(); ++x) {
            const int added = std::max(0, qRed(with.pixel(x, y)) - qRed(without.pixel(x, y)));
            sum += added * QPointF(x + 0.5, y + 0.5);
            total += added;
            peak = std::max(peak, added);
        }
    return {total > 0 ? sum / total : QPointF(), peak};
}

} // namespace

TEST_CASE("Grooves light up where a ring crosses them, and nothing else does") {
    OffscreenStage stage;
    StageView view = stageViewFrom({2.9, -0.9, 1.6}, {2.9, 0, 0}, {480, 360});
    view.settings.cell = GENERATE(0.16, 0.23);
    view.settings.bloom = 0;
    view.seconds = GENERATE(0.0, 0.8);
    const QImage picture = stage.picture(view);

    std::vector<int> litGrooves, litFaces, darkGrooves;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x) {
            const Eigen::Vector2d point = floorPointAt(view, x, y);
            const double toGroove = distanceToGroove(point / (2 * view.settings.cell));
            const double toRing =
                std::abs(std::remainder(point.norm() - view.seconds * view.settings.ringSpeed, StageRings::spacing));
            const int blue = qBlue(picture.pixel(x, y));
            if (point.norm() < 2)
                continue;
            if (toRing < 0.04 && toGroove < 0.006)
                litGrooves.push_back(blue);
            if (toRing < 0.04 && toGroove > 0.06)
                litFaces.push_back(blue);
            if (toRing > 0.5 && toGroove < 0.006)
                darkGrooves.push_back(blue);
        }
    REQUIRE(std::min({litGrooves.size(), litFaces.size(), darkGrooves.size()}) > 50);
    CHECK(std::ranges::min(litGrooves) > 240);
    CHECK(std::ranges::max(litFaces) < 130);
    CHECK(std::ranges::max(darkGrooves) < 90);
}

TEST_CASE("The distant floor is smooth") {
    OffscreenStage stage;
    StageView view = stageViewFrom({0, -4, 0.5}, {0, 0, 0.5}, {320, 240});
    const QImage picture = stage.picture(view);
    int sharpestStep = 0;
    for (int y = 115; y < int(stagePixelOf(view, {0, 20, 0}).y()); ++y)
        for (int x = 1; x < picture.width(); ++x)
            sharpestStep =
                std::max(sharpestStep, std::abs(qBlue(picture.pixel(x, y)) - qBlue(picture.pixel(x - 1, y))));
    CHECK(sharpestStep <= 3);
}

TEST_CASE("A mirrored object appears where geometry puts it, and fades with its height") {
    OffscreenStage stage;
    StageView view = stageViewFrom({0.5, -4, 1.5}, {0, 0, 0}, {400, 400});
    view.settings.raised = GENERATE(false, true);
    view.settings.lineColour = "#0000ff";
    const QImage empty = stage.picture(view);
    const auto imageOf = [&](const Vec3& centre) {
        return addedRed(stage.picture(view, {{centre, 0.1}}), empty, view.size.height() / 2);
    };

    const auto [low, lowPeak] = imageOf({0.3, 0.1, 0.3});
    const auto [high, highPeak] = imageOf({-0.4, -0.1, 0.8});
    CHECK(QLineF(low, stagePixelOf(view, {0.3, 0.1, -0.3})).length() < 1.5);
    CHECK(QLineF(high, stagePixelOf(view, {-0.4, -0.1, -0.8})).length() < 1.5);
    CHECK(highPeak < lowPeak);
}

TEST_CASE("The floor hides what is below it, unless the eye is too") {
    OffscreenStage stage;
    const OffscreenStage::Square sunken{{0, 0, -0.6}, 0.2};
    const StageView above = stageViewFrom({0, -4, 1.5}, {0, 0, 0}, {160, 120});
    CHECK(stage.picture(above, sunken) == stage.picture(above));
    const StageView below = stageViewFrom({0, -4, -1.5}, sunken.centre, {160, 120});
    CHECK(qRed(stage.picture(below, sunken).pixel(80, 60)) == 255);
}

TEST_CASE("Raised columns stand in front of the scene") {
    OffscreenStage stage;
    StageView view = stageViewFrom({0, -12, 0.7}, {0, 0, 0}, {320, 240});
    const OffscreenStage::Square low{{0, 0, 0.04}, 0.04};
    CHECK(qRed(stage.picture(view, low).pixel(160, 119)) == 255);
    view.settings.raised = true;
    CHECK(qRed(stage.picture(view, low).pixel(160, 119)) < 200);
}

TEST_CASE("Quality settles within its budget, and recovers") {
    StageQuality quality(1);
    const auto settle = [&](double secondsAtFullScale) {
        for (int frame = 0; frame < 60; ++frame)
            if (quality.timesNextFrame())
                quality.record(0.008 + secondsAtFullScale * squared(quality.scale()));
        return 0.008 + secondsAtFullScale * squared(quality.scale());
    };
    const double seconds = settle(0.15);
    CHECK(seconds <= StageQuality::budgetSeconds);
    CHECK(seconds > StageQuality::budgetSeconds / 2);
    settle(0.005);
    CHECK(quality.scale() == 1);
}
