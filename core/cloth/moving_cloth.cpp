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
        : m_model(std::move(model)), m_solver(std::move(solver)), m_sheet(std::move(sheet)),
          m_contacts(m_model->hasContacts() ? std::make_shared<StepContacts>(*m_model) : nullptr) {}

    std::unique_ptr<MovingCloth> clone() const override { return std::make_unique<ClothOnProcessor>(*this); }
    const Sheet& sheet() const override { return m_sheet; }
    Vec3 at(Index slot) const override { return m_sheet.at(slot); }
    void setSheet(Sheet sheet) override { m_sheet = std::move(sheet); }

    bool attempt(double time, double step, const Grip& grip, bool insist) override {
        State& start = *m_start;
        start.position = m_sheet.position;
        start.velocity = m_sheet.velocity;
        const Scalars intact = m_model->settings.tearForce > 0 ? m_sheet.intact : Scalars();
        const auto undo = [&] {
            m_sheet.position = start.position;
            m_sheet.velocity = start.velocity;
            m_sheet.intact.head(intact.size()) = intact;
        };
        m_sheet.grip = grip;
        try {
            if (move(start.position, time, step, insist))
                return true;
        } catch (...) {
            undo();
            throw;
        }
        undo();
        return false;
    }

private:
    bool move(const Vectors& start, double time, double step, bool insist) {
        const ClothModel& model = *m_model;
        const bool foreseen = m_contacts && m_solver->takesSmallSteps();
        if (m_contacts)
            m_contacts->begin(m_sheet, start, step);
        const Vectors acceleration = outsideAcceleration(model, m_sheet, time, step);
        if (foreseen)
            m_solver->stepAmong(m_contacts->foresee(m_sheet), model, acceleration, step, m_sheet);
        else
            m_solver->step(model, acceleration, step, m_sheet);
        if (!((m_sheet.position - start).squaredNorm() < squared(limits::magnitude)))
            refuseFlownCloth();
        if (!m_contacts)
            return true;
        if (!foreseen)
            m_contacts->repel(m_sheet);
        return m_contacts->preventCrossings(m_sheet, insist || !foreseen);
    }

    std::shared_ptr<const ClothModel> m_model;
    std::shared_ptr<ClothSolver> m_solver;
    Sheet m_sheet;
    // Copies share these, which hold nothing from one step to the next.
    std::shared_ptr<StepContacts> m_contacts;
    std::shared_ptr<State> m_start = std::make_shared<State>();
};

} // namespace

std::unique_ptr<MovingCloth> clothOnProcessor(std::shared_ptr<const ClothModel> model, Sheet sheet,
                                              std::shared_ptr<ClothSolver> solver) {
    return std::make_unique<ClothOnProcessor>(std::move(model), std::move(sheet), std::move(solver));
}

void stepInHalves(std::unique_ptr<MovingCloth>& cloth, double time, double step, const Grip& grip, int halvings) {

    if (cloth->attempt(time, step, grip, halvings == 0))
        return;
    auto trial = cloth->clone();
    const Vec3 midway = (grip.from + grip.to) / 2;
    stepInHalves(trial, time, step / 2, {grip.slot, grip.from, midway, grip.strength}, halvings - 1);
    stepInHalves(trial, time + step / 2, step / 2, {grip.slot, midway, grip.to, grip.strength}, halvings - 1);
    cloth = std::move(trial);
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
