#include "core/cloth/moving_cloth.h"

#include "core/base/error.h"
#include "core/cloth/bending.h"

#include "core/cloth/contacts.h"
#include "core/cloth/wind.h"

namespace orrery {
namespace {

class ClothOnProcessor final : public MovingCloth {
public:
    ClothOnProcessor(std::shared_ptr<const ClothModel> model, Sheet sheet, std::shared_ptr<ClothSolver> solver)
        : m_model(std::move(model)), m_solver(std::move(solver)), m_sheet(std::move(sheet)) {}

    std::unique_ptr<MovingCloth> clone() const override { return std::make_unique<ClothOnProcessor>(*this); }
    const Sheet& sheet() const override { return m_sheet; }
    Vec3 at(Index slot) const override { return m_sheet.at(slot); }
    void setSheet(Sheet sheet) override { m_sheet = std::move(sheet); }

    void step(double time, double step, const Grip& grip) override {
        const ClothModel& model = *m_model;
        m_sheet.grip = grip;
        State start;
        start.position = m_sheet.position;
        start.velocity = m_sheet.velocity;
        const Vectors acceleration = outsideAcceleration(model, m_sheet, time, step);
        try {
            StepContacts contacts(model, start.position, step);
            const bool foreseen = model.hasContacts() && m_solver->takesSmallSteps();
            m_solver->stepAmong(foreseen ? contacts.foresee(m_sheet) : Repulsion(), model, acceleration, step, m_sheet);
            if (!((m_sheet.position - start.position).squaredNorm() < squared(limits::magnitude)))
                refuseFlownCloth();
            if (model.hasContacts() && !foreseen)
                contacts.repel(m_sheet);
            if (model.hasContacts())
                contacts.preventCrossings(m_sheet);
        } catch (...) {
            m_sheet.position = start.position;
            m_sheet.velocity = start.velocity;
            throw;
        }
    }

private:
    std::shared_ptr<const ClothModel> m_model;
    std::shared_ptr<ClothSolver> m_solver;
    Sheet m_sheet;
};

} // namespace

std::unique_ptr<MovingCloth> clothOnProcessor(std::shared_ptr<const ClothModel> model, Sheet sheet,
                                              std::shared_ptr<ClothSolver> solver) {
    return std::make_unique<ClothOnProcessor>(std::move(model), std::move(sheet), std::move(solver));
}

Vectors outsideAcceleration(const ClothModel& model, const Sheet& sheet, double time, double step) {
    Vectors acceleration = Wind(model.settings).accelerate(model, sheet, time, step);
    addBending(model, sheet, step, acceleration);
    return acceleration;
}

void refuseFlownCloth() {
    throw Error(Core::tr("the cloth's particles have flown out of range. Try a shorter step."),
                Error::Cause::runStopped);
}

} // namespace orrery
