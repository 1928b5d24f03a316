#include "app/python/bindings.h"
#include "core/library/hosted_run.h"
#include "core/sky/ephemeris_files.h"
#include "core/sky/sky_tables.h"
#include "core/sky/time_scales.h"

namespace orrery {
namespace {

/// A loaded scenario, for Python's `observe`, `almanac`, `transfer` and ephemeris files.
class PythonSky {
public:
    PythonSky(const std::string& source, bool isText, const py::list& hooks)
        : m_scenario(unlocked([&] { return sourceOf(source, isText, ".").read({}, interruptible()); })) {
        if (!hooks.empty())
            addHostFunctions(m_scenario, hostFunctionsIn(hooks));
    }

    /// `moments` are readings of UTC's clock if `areUtc`, and otherwise the scenario's times.
    py::tuple observe(const SkyOptions& options, const py::bytes& moments, bool areUtc) const {
        std::vector<double> times = allNumbersIn(moments);
        if (areUtc && !isDated(m_scenario))
            throw Error(
                Core::tr("“%1” is a date, but the scenario has no epoch. Give a time since its start.").arg("at"));
        const Observations seen = unlocked([&] {
            for (double& time : times)
                time = areUtc ? m_scenario.timeAt(dateFromUtc(time)) : time;
            return orrery::observe(m_scenario, options, std::move(times), interruptible());
        });
        const std::size_t count = seen.places.size();
        std::vector<double> columns(count * placeColumns.size());
        for (std::size_t k = 0; k < count; ++k)
            for (std::size_t column = 0; const double figure : figuresOf(seen.places[k]))
                columns[count * column++ + k] = figure;
        Names names;
        for (const Index row : seen.bodies)
            names.push_back(m_scenario.bodies[row].name);
        return py::make_tuple(momentsOf(seen.times), names, Names(placeColumns.begin(), placeColumns.end()),
                              bytesOf(columns), seen.notes);
    }

    py::tuple almanac(const SkyOptions& options) const {
        const AlmanacAnswer answer = unlocked([&] { return orrery::almanac(m_scenario, options, interruptible()); });
        std::vector<double> times, figures;
        std::vector<Names> words;
        for (const SkyEvent& event : answer.events) {
            times.push_back(event.time);
            words.push_back({infoOf(event.kind).id, event.a, event.b, event.type});
            figures.insert(figures.end(),
                           {event.magnitude, event.separation, event.elevation, event.longitude, event.latitude});
        }
        return py::make_tuple(momentsOf(times), words, bytesOf(figures), answer.notes);
    }

    py::tuple transfer(const SkyOptions& options, bool fly) const {
        TransferAnswer answer = unlocked([&] { return transferMap(m_scenario, options, interruptible()); });
        const std::string flown = !fly ? "" : unlocked([&] {
            return scenarioText(flyCheapest(answer, m_scenario, options, interruptible()).scenario);
        });
        const PlannersUnits to(m_scenario.units);
        const auto scaled = [](const double* first, Index count, double factor) {
            std::vector<double> numbers(count);
            Scalars::Map(numbers.data(), count) = factor * Scalars::Map(first, count);
            return bytesOf(numbers);
        };
        py::dict summary;
        for (const auto& [key, value] : transferSummary(answer, m_scenario))
            summary[key.c_str()] = std::holds_alternative<double>(value) ? py::cast(std::get<double>(value))
                                                                         : py::cast(std::get<std::string>(value));
        const Porkchop& map = answer.map;
        return py::make_tuple(momentsOf(map.departures), scaled(map.flights.data(), map.c3.rows(), to.days),
                              scaled(map.c3.data(), map.c3.size(), squared(to.speed)),
                              scaled(map.arrivalSpeed.data(), map.c3.size(), to.speed), summary, flown, answer.notes);
    }

    void write(const std::string& path, const std::string& until, const Names& bodies, bool asSpk) const {
        const Unlocked release;
        const double end = locatingKey("until", [&] { return parseTime(until, m_scenario); });
        Ephemeris ephemeris(m_scenario, interruptible());
        OutputFile file(path);
        const std::vector<Index> rows = bodiesNamed(bodies, m_scenario);
        asSpk ? writeSpk(file, ephemeris, end, rows) : writeOem(file, ephemeris, end, rows);
        file.commit();
    }

private:
    /// The times, and their readings of UTC's clock if the scenario has dates.
    py::tuple momentsOf(const std::vector<double>& times) const {
        std::vector<double> utc(isDated(m_scenario) ? times.size() : 0);
        const double epoch = m_scenario.dateAt(0), seconds = m_scenario.units.inSi(dimension::time);
        for (std::size_t k = 0; k < utc.size(); ++k)
            utc[k] = utcFromDate(epoch + seconds * times[k]);
        return py::make_tuple(bytesOf(times), isDated(m_scenario) ? py::object(bytesOf(utc)) : py::none());
    }

    Scenario m_scenario;
};

/// Rows of two places and a time become rows of two velocities.
py::bytes solveLambert(const py::bytes& problems, double mu, const std::array<double, 3>& pole, int revolutions,
                       bool right) {
    const std::vector<double> rows = allNumbersIn(problems);
    std::vector<double> velocities;
    for (std::size_t k = 0; k + 7 <= rows.size(); k += 7) {
        const auto arc = LambertProblem(Vec3(&rows[k]), Vec3(&rows[k + 3]), rows[k + 6], mu, Vec3(pole.data()))
                             .solve(revolutions, right ? LambertProblem::Branch::right : LambertProblem::Branch::left);
        appendMotion(velocities, arc ? Motion{arc->departure, arc->arrival} : Motion() * NAN);
    }
    return bytesOf(velocities);
}

} // namespace

void bindSky(py::module_& module) {
    py::class_<PythonSky>(module, "Sky")
        .def(py::init<const std::string&, bool, const py::list&>())
        .def("observe", &PythonSky::observe)
        .def("almanac", &PythonSky::almanac)
        .def("transfer", &PythonSky::transfer)
        .def("write", &PythonSky::write);
    module.def("lambert", solveLambert);
}

} // namespace orrery
