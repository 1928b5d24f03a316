#include "core/nbody/integrators/centred_gravity.h"

#include "core/nbody/forces/direct.h"
#include "core/nbody/integrators/centred_kernels.h"

namespace orrery {
namespace {

constexpr Index rowsInCentredBlock = 2048;

} // namespace

bool CentredGravity::suits(const ForceModel& forces, Index centre) {
    return centre >= 0 && centre < forces.major && forces.major <= mostCentredSources && !forces.hasTerms();
}

CentredGravity::CentredGravity(const ForceModel& forces, Index centre)
    : m_count(forces.gm.size()), m_major(forces.major), m_massive(forces.massive), m_centre(centre),
      m_gm(Scalars::Zero(padded(m_count))), m_pull(Vectors::Zero(padded(m_count), 3)),
      m_onMajors(Eigen::MatrixXd::Zero(3 * m_major, (m_count + rowsInCentredBlock - 1) / rowsInCentredBlock)) {
    m_gm.head(m_count) = forces.gm;
    m_gm[centre] = 0;
}

/// Leaves the whole pull on the major bodies in the first column.
void CentredGravity::measurePull(const Vectors& position) {
    const CentredBodies bodies{m_major, m_massive, m_centre, columnsOf(position), m_gm.data()};
    const auto measure = [&](Index begin, Index end) {
        writeCentredPull(bodies, {begin, end}, writableColumns(m_pull), &m_onMajors(0, begin / rowsInCentredBlock));
    };
    if (m_onMajors.cols() == 1)
        measure(0, m_count);
    else
        forBlocks(m_count, rowsInCentredBlock, m_count * m_major >= leastThreaded, measure);
    if (m_major == m_massive)
        return;

    for (Index block = 1; block < m_onMajors.cols(); ++block)
        m_onMajors.col(0) += m_onMajors.col(block);
    m_pull.topRows(m_major) += m_onMajors.col(0).reshaped(3, m_major).transpose();
    overTargets({m_massive, m_count}, m_massive - m_major, [&](Rows targets) {
        addPullOfMany({bodies.position, bodies.gm, 0}, {m_major, m_massive}, targets, writableColumns(m_pull));
    });
}

void CentredGravity::kick(State& orbits, const Scalars& mu, double duration) {
    if (!std::exchange(m_isKnown, true))
        measurePull(orbits.position);
    addCentredKick(columnsOf(m_pull), &m_onMajors(3 * m_centre, 0), mu.data(), m_count, duration,
                   writableColumns(orbits.velocity));
}

} // namespace orrery
