#include "core/cloth/bending.h"

namespace orrery {
namespace {

/// Visits each intact hinge: three particles in a line. A bend link is intact exactly when the two structural links
/// along it are, so the bend links serve as the list of hinges.
template <class Visit>
void forEachHinge(const ClothModel& model, const Sheet& sheet, const Visit& visit) {
    const ClothMesh& mesh = model.mesh;
    const LinkFamily& links = mesh.family(LinkKind::bend);
    const std::array springs = bendSprings(model);
    for (Index i = 0; model.settings.bendStiffness > 0 && i < links.size(); ++i) {
        const Index a = links.a[i], c = links.b[i], b = mesh.slotOf[(mesh.particleOf[a] + mesh.particleOf[c]) / 2];
        if (sheet.intact[links.lane[i]] != 0)
            visit(a, b, c, springs[links.lane[i] < 5 * mesh.slotCount ? 0 : 1]);
    }
}

} // namespace

std::array<double, 2> bendSprings(const ClothModel& model) {
    const ClothSettings& cloth = model.settings;
    if (cloth.bendStiffness == 0)
        return {};
    return {cloth.bendStiffness * cloth.height / cloth.rows / cubed(model.mesh.columnGap),
            cloth.bendStiffness * cloth.width / cloth.columns / cubed(model.mesh.rowGap)};
}

void addBending(const ClothModel& model, const Sheet& sheet, double step, Vectors& acceleration) {
    // The force is held for the whole step. Taken at the start it would amplify vibrations, so it is taken further on.
    const auto ahead = [&](Index slot) {
        return Vec3(sheet.position.row(slot) + 0.6 * step * sheet.velocity.row(slot));
    };
    forEachHinge(model, sheet, [&](Index a, Index b, Index c, double spring) {
        const Vec3 force = spring * (ahead(a) - 2 * ahead(b) + ahead(c));
        acceleration.row(a) -= sheet.inverseMass[a] * force;
        acceleration.row(b) += 2 * sheet.inverseMass[b] * force;
        acceleration.row(c) -= sheet.inverseMass[c] * force;
    });
}

double bendingEnergy(const ClothModel& model, const Sheet& sheet) {
    double energy = 0;
    forEachHinge(model, sheet, [&](Index a, Index b, Index c, double spring) {
        energy += spring * (sheet.at(a) - 2 * sheet.at(b) + sheet.at(c)).squaredNorm() / 2;
    });
    return energy;
}

double longestBendingStep(const ClothModel& model) {
    const auto [across, down] = bendSprings(model);
    return 1.2 * std::sqrt(model.particleMass / (16 * (across + down)));
}

} // namespace orrery
