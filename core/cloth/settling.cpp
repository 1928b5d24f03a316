#include "core/cloth/settling.h"

namespace orrery {

Settling::Settling(const ClothModel& model, const Sheet& sheet) {
    const ClothSettings& cloth = model.settings;
    const bool isLoose = (sheet.inverseMass.array() > 0).count() == cloth.particleCount(),
               isCalm = cloth.airDensity == 0 || cloth.wind.isZero(0),
               canLand = cloth.floor || !model.obstacles.spheres.empty() || !model.obstacles.parts.empty();
    if (!isLoose || !isCalm || !canLand || cloth.friction == 0 || cloth.gravity.isZero(0))
        return;
    m_speed = std::sqrt(cloth.gravity.norm() * model.size());
    m_time = model.size() / m_speed;
}

void Settling::review(MovingCloth& cloth, std::int64_t steps, double step) {
    if (m_speed == 0 || isAsleep() || std::fmod(static_cast<double>(steps), std::ceil(0.1 * m_time / step)) != 0)
        return;
    const Vectors& velocity = cloth.sheet().velocity;
    const double fastest = std::sqrt(squaredNorms(velocity).maxCoeff()) / m_speed,
                 before = std::exchange(m_motion, velocity.squaredNorm());
    m_stillReviews = fastest < 2e-3 ? m_stillReviews + 1 : 0;
    if (!isAsleep() && !(fastest < 0.05 && m_motion < before))
        return;
    Sheet stopped = cloth.sheet();
    stopped.velocity.setZero();
    cloth.setSheet(std::move(stopped));
    m_motion = 0;
}

void Settling::transfer(const Archive& archive) {
    if (!archive.has("motion"))
        return;
    archive.field("motion", m_motion);
    archive.field("still_reviews", m_stillReviews);
    m_stillReviews = m_speed > 0 ? m_stillReviews : 0;
}

} // namespace orrery
