#include "core/cloth/mesh.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/cloth/xpbd_kernels.h"

#include <algorithm>
#include <numeric>

namespace orrery {
namespace {

/// A material's links are such that the grid holds the energy of the sheet under a uniform stretch or shear.
std::array<double, 6> linkStiffness(const ClothSettings& cloth, double columnGap, double rowGap) {
    const bool isMaterial = cloth.areaDensity + cloth.stretchStiffness + cloth.shearStiffness + cloth.bendStiffness > 0;
    if (isMaterial && (cloth.columns < 2 || cloth.rows < 2))
        throw Error(Core::tr("a strand has no area, so it cannot be given as a material. Use cloth.mass and "
                             "cloth.stiffness."));
    const double beta = cloth.bendStiffness > 0 ? 0 : cloth.beta;
    double across = cloth.stiffness, down = cloth.stiffness;
    if (cloth.stretchStiffness > 0) {
        // Two bend links cross each gap of a thread, and each is stretched twice as far as a structural one.
        const double threads = cloth.stretchStiffness / (1 + 4 * beta);
        across = threads * cloth.height / cloth.rows / columnGap;
        down = threads * cloth.width / cloth.columns / rowGap;
    }
    const double diagonal = cloth.shearStiffness > 0
                                ? cloth.shearStiffness * (columnGap / rowGap + rowGap / columnGap) / 2
                                : cloth.alpha * (across + down) / 2;
    return {across, down, diagonal, diagonal, beta * across, beta * down};
}

} // namespace

ClothMesh::ClothMesh(const ClothSettings& settings)
    : columns(settings.columns), rows(settings.rows), columnGap(columns > 1 ? settings.width / (columns - 1) : 0),
      rowGap(rows > 1 ? settings.height / (rows - 1) : 0),
      spacing(columns > 1 && rows > 1 ? std::min(columnGap, rowGap) : columnGap + rowGap),
      stiffness(linkStiffness(settings, columnGap, rowGap)) {
    if (settings.particleCount() < 2 || settings.particleCount() > limits::clothParticles)
        throw Error(Core::tr("cloth.columns times cloth.rows must be from 2 to %1, not %2.")
                        .arg(limits::clothParticles, settings.particleCount()));
    const auto whole = [](Index count) { return (count + widestFloatLanes - 1) / widestFloatLanes * widestFloatLanes; };
    m_planeWidth = (columns + 2) / 3;
    m_planeSize = whole(m_planeWidth * ((rows + 2) / 3));
    m_guard = whole(m_planeWidth + 2); // spare slots, which the far ends of a colour may run into
    slotCount = 9 * (m_guard + m_planeSize) + m_guard;
    particleOf.assign(slotCount, -1);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            particleOf[slotAt(column, row)] = std::ssize(slotOf);
            slotOf.push_back(slotAt(column, row));
        }
    }
    for (int direction = 0; direction < std::ssize(directions); ++direction)
        addLinks(direction);
    // Structural links are solved last, so that a step ends with them at their best.
    std::ranges::stable_sort(colours, std::greater(), [](const LinkColour& links) { return links.direction / 2; });
    for (LinkFamily& links : families) {
        links.first = std::ssize(laneOf);
        laneOf.insert(laneOf.end(), links.lane.begin(), links.lane.end());
    }
    const auto lane = [this](int direction, int column, int row) {
        return static_cast<std::int32_t>(laneAt(direction, column, row));
    };
    for (int r = 0; r + 1 < rows; ++r) {
        for (int c = 0; c + 1 < columns; ++c) {
            triangles.push_back(
                {{slotAt(c, r), slotAt(c + 1, r + 1), slotAt(c + 1, r)}, {lane(0, c, r), lane(1, c + 1, r)}});
            triangles.push_back(
                {{slotAt(c, r), slotAt(c, r + 1), slotAt(c + 1, r + 1)}, {lane(1, c, r), lane(0, c, r + 1)}});
        }
    }
}

std::int32_t ClothMesh::slotAt(int column, int row) const {
    const Index plane = row % 3 * 3 + (column + 3) % 3;
    return static_cast<std::int32_t>(m_guard + plane * (m_guard + m_planeSize) + row / 3 * m_planeWidth +
                                     (column + 3) / 3 - 1);
}

Index ClothMesh::laneAt(int direction, int column, int row) const {
    const auto [across, down] = directions[direction];
    return contains(column, row) && contains(column + across, row + down) ? direction * slotCount + slotAt(column, row)
                                                                          : -1;
}

void ClothMesh::addLinks(int direction) {
    const auto [across, down] = directions[direction];
    LinkFamily& links = families[direction / 2];
    const double rest = std::hypot(across * columnGap, down * rowGap);
    std::array<bool, 9> used{};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Index lane = laneAt(direction, column, row);
            if (lane < 0)
                continue;
            links.a.push_back(slotAt(column, row));
            links.b.push_back(slotAt(column + across, row + down));
            links.rest.push_back(rest);
            links.lane.push_back(static_cast<std::int32_t>(lane));
            used[row % 3 * 3 + column % 3] = true;
        }
    }
    // Links that are solved one after the other leave a small torque, which would keep a hanging cloth turning. Taking
    // every third line in reverse cancels most of it.
    constexpr std::array<std::array<int, 9>, 2> orders{{{0, 1, 2, 5, 4, 3, 6, 7, 8}, {0, 7, 2, 3, 4, 5, 6, 1, 8}}};
    for (const int plane : orders[direction % 2]) {
        const Index a = slotAt(plane % 3, plane / 3), b = slotAt(plane % 3 + across, plane / 3 + down);
        if (used[plane] && stiffness[direction] > 0)
            colours.push_back({direction, direction * slotCount + a, a, b, m_planeSize, rest});
    }
}

std::string ClothMesh::particleName(Index particle) const {
    return "p" + std::to_string(particle % columns) + "_" + std::to_string(particle / columns);
}

std::vector<Index> ClothMesh::dependents(Index lane) const {
    const Index direction = lane / slotCount, particle = particleOf[lane % slotCount];
    const int c = static_cast<int>(particle % columns), r = static_cast<int>(particle / columns);
    std::vector<Index> lanes;
    if (direction == 0)
        lanes = {laneAt(2, c, r),         laneAt(3, c + 1, r), laneAt(2, c, r - 1),
                 laneAt(3, c + 1, r - 1), laneAt(4, c, r),     laneAt(4, c - 1, r)};
    if (direction == 1)
        lanes = {laneAt(2, c, r), laneAt(3, c + 1, r), laneAt(2, c - 1, r),
                 laneAt(3, c, r), laneAt(5, c, r),     laneAt(5, c, r - 1)};
    std::erase(lanes, -1);
    return lanes;
}

/// Breaks exactly `brokenLinks` links at random. Those that break along with a structural link count toward that.
std::vector<std::uint8_t> ClothMesh::initialDamage(const ClothSettings& settings) const {
    if (settings.brokenLinks > linkCount())
        throw Error(Core::tr("cloth.broken_links is %1, but the cloth has only %2 links.")
                        .arg(settings.brokenLinks, linkCount()));
    std::vector<std::uint8_t> byLane(laneCount(), 0), broken;
    std::vector<std::int32_t> order = laneOf;
    Random random(stableHash("damage") + settings.seed);
    for (Index i = 0, left = settings.brokenLinks; left > 0; ++i) {
        if (i < linkCount())
            std::swap(order[i], order[i + random.below(linkCount() - i)]);
        std::vector<Index> lanes = dependents(order[i % linkCount()]);
        lanes.push_back(order[i % linkCount()]);
        std::erase_if(lanes, [&](Index lane) { return byLane[lane] != 0; });
        if (std::ssize(lanes) > left)
            continue;
        for (const Index lane : lanes)
            byLane[lane] = 1;
        left -= std::ssize(lanes);
    }
    broken.reserve(laneOf.size());
    for (const std::int32_t lane : laneOf)
        broken.push_back(byLane[lane]);
    return broken;
}

ClothState ClothMesh::initialState(const ClothSettings& settings) const {
    ClothState state{State(settings.particleCount()), {}, initialDamage(settings)};
    Random random(settings.seed);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const bool pinned =
                settings.pinned == "left"
                    ? column == 0
                    : row == 0 && (settings.pinned == "top" ||
                                   (settings.pinned == "top-corners" && (column == 0 || column == columns - 1)));
            const double x = columns > 1 ? column * settings.width / (columns - 1) : 0,
                         down = rows > 1 ? -row * settings.height / (rows - 1) : 0;
            const double ripple = random.uniform(-1, 1) * (pinned ? 0 : settings.ripple) + 0.0;
            state.particles.position.row(std::ssize(state.pinned)) =
                settings.plane == "vertical" ? Vec3(x, ripple, down) : Vec3(x, down, ripple);
            state.pinned.push_back(pinned ? 1 : 0);
        }
    }
    return state;
}

} // namespace orrery
