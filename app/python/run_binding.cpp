#include "app/python/bindings.h"
#include "core/formats/body_adder.h"
#include "core/formats/device_choice.h"
#include "core/formats/exports.h"
#include "core/formats/paths.h"
#include "core/library/hosted_run.h"
#include "core/model/properties.h"
#include "core/orbits/focus.h"
#include "core/studies/chaos.h"
#include "core/studies/derivatives.h"
#include "core/studies/import/import.h"
#include "core/studies/study_tables.h"

namespace orrery {
namespace {

/// The run behind a Python `Simulation`. Its members need the interpreter's lock, except for the run itself, which one
/// call at a time may use without the lock.
class PythonRun {
public:
    explicit PythonRun(const std::function<Scenario()>& load)
        : m_run(unlocked([&] { return HostedRun(load()); })), m_now(std::make_shared<Snapshot>(m_run.now())) {}

    /// The snapshot that the last finished call left, so a force or another thread may read it at any time.
    SnapshotPtr now() {
        if (m_adder)
            use([](HostedRun&) {});
        return m_now;
    }

    /// The run starts anew only when it is next needed.
    void addBody(const std::string& json) {
        requireIdle();
        (m_adder ? *m_adder : m_adder.emplace(m_run.saved())).add(json);
    }

    template <class Work>
    std::invoke_result_t<Work, HostedRun&> use(const Work& work) {
        requireIdle();
        m_busy = true;
        const auto release = [](PythonRun* self) {
            self->m_now = std::make_shared<Snapshot>(self->m_run.now());
            self->m_busy = false;
        };
        const std::unique_ptr<PythonRun, decltype(release)> claim(this);
        std::optional<BodyAdder> adder = std::exchange(m_adder, std::nullopt);
        return unlocked([&] {
            if (adder)
                m_run.restart(std::move(*adder).finish());
            return work(m_run);
        });
    }

    /// After Ctrl-C the run stands at its last whole step.
    void drive(const std::function<void(Run&, const Run::Host&)>& work) {
        std::exception_ptr interruption;
        const Run::Host host = [&, poll = interruptible()](double) {
            try {
                return poll(0);
            } catch (const py::error_already_set&) {
                interruption = std::current_exception();
                return false;
            }
        };
        use([&](HostedRun& hosted) { hosted.drive([&](Run& run) { work(run, host); }); });
        if (interruption)
            std::rethrow_exception(interruption);
    }

    double moment(const std::string& text) const {
        return locatingKey("until", [&] { return parseTime(text, *m_now->scenario); });
    }
    double positive(const char* name, const std::string& text, Dimension dimension) const {
        return locatingKey(name, [&] {
            const double value = parseQuantity(text, dimension, m_now->scenario->units);
            if (!(value > 0))
                throw Error(Core::tr("must be above 0, not %1.").arg(value));
            return value;
        });
    }

private:
    void requireIdle() const {
        if (m_busy)
            throw std::runtime_error(Core::tr("The simulation is in use, by another thread or by its own force."));
    }

    HostedRun m_run;
    std::optional<BodyAdder> m_adder;
    SnapshotPtr m_now;
    bool m_busy = false;
};

/// Rows of time, the place of a name in `names`, and then the figures that `kind` names.
struct Samples {
    std::string kind;
    std::vector<double> numbers;
    std::map<std::string, double> places;
    Names names;

    void add(const Snapshot& snapshot) {
        if (kind != "state" && snapshot.cloth)
            throw Error(Core::tr("%1: %2").arg(kind, Core::tr("does not apply to this kind of scenario.")));
        const Scenario scenario = kind == "elements" ? snapshot.asScenario() : Scenario();
        const std::vector<Index> hosts = hostRows(scenario);
        const auto motionOf = [&](Index row) { return snapshot.state[row]; };
        const auto startRow = [&](Index row) {
            const auto [place, isNew] = places.try_emplace(snapshot.nameAt(row), names.size());
            if (isNew)
                names.push_back(place->first);
            numbers.insert(numbers.end(), {snapshot.time, place->second});
        };
        for (Index row = 0; row < snapshot.state.size(); ++row) {
            if (kind == "state") {
                startRow(row);
                appendMotion(numbers, snapshot.state[row]);
            } else if (kind == "spins" && snapshot.scenario->bodies[row].figure().spinPeriod != 0) {
                startRow(row);
                std::ranges::copy(spinFigures(snapshot, row), std::back_inserter(numbers));
            } else if (const auto orbit = kind == "elements"
                                              ? elementsOf(scenario, motionOf, snapshot.time, row, hosts[row])
                                              : std::nullopt) {
                startRow(row);
                const double varpi = std::fmod(orbit->node + orbit->peri, 360),
                             anomaly = orbit->meanAnomaly.value_or(NAN);
                numbers.insert(numbers.end(), {orbit->a.value_or(NAN), orbit->e, orbit->i, orbit->node, orbit->peri,
                                               anomaly, orbit->q.value_or(NAN), orbit->period.value_or(NAN), varpi,
                                               orbit->period ? std::fmod(varpi + anomaly + 360, 360) : NAN});
            }
        }
    }
    py::tuple toPython() const { return py::make_tuple(bytesOf(numbers), names); }
};

py::dict summaryOf(const Snapshot& now) {
    py::dict summary;
    summary["time"] = now.time;
    summary["steps"] = now.steps;
    summary["energy"] = now.diagnostics.total();
    summary["energy_error"] = now.diagnostics.energyError;
    summary["integrator"] = now.report.method;
    summary["step"] = now.report.step;
    summary["accuracy"] = now.report.accuracy;
    summary["trusted_until"] = now.report.trustedUntil;
    summary["warning"] = now.report.warning;
    summary["units"] = py::make_tuple(now.scenario->units.length, now.scenario->units.time, now.scenario->units.mass);
    return summary;
}

py::object valueAt(PythonRun& self, const std::string& path) {
    const Scenario scenario = self.now()->asScenario();
    const PathTarget target = followPath(scenario, path);
    if (!target.property)
        throw Error(Core::tr("“%1” names no value of this scenario.").arg(excerpt(path)));
    if (!target.value)
        return py::none();
    return std::visit(
        [](const auto& value) -> py::object {
            if constexpr (std::is_same_v<decltype(value), const Vec3&>)
                return py::make_tuple(value.x(), value.y(), value.z());
            else
                return py::cast(value);
        },
        *target.value);
}

void bindReading(py::class_<PythonRun>& type) {
    type.def("summary", [](PythonRun& self) { return summaryOf(*self.now()); });
    type.def("warning", [](PythonRun& self) { return self.now()->report.warning; });
    type.def("state", [](PythonRun& self) { return bytesOf(self.now()->state); });
    type.def("errors", [](PythonRun& self) {
        const SnapshotPtr now = self.now();
        return bytesOf(now->errors.empty() ? std::vector<double>(now->state.size(), NAN) : now->errors);
    });
    type.def("get", valueAt);
    type.def("in_own_units", [](PythonRun& self, const std::string& text, int length, int time, int mass) {
        return parseQuantity(text, {length, time, mass}, self.now()->scenario->units);
    });
    type.def("names_and_masses", [](PythonRun& self) {
        const SnapshotPtr now = self.now();
        Names names;
        std::vector<double> masses;
        for (Index row = 0; row < now->state.size(); ++row) {
            names.push_back(now->nameAt(row));
            masses.push_back(now->massAt(row));
        }
        return py::make_tuple(names, bytesOf(masses));
    });
    type.def("figures", [](PythonRun& self, const std::string& kind) {
        Samples samples{kind};
        samples.add(*self.now());
        return samples.toPython();
    });
    type.def("events", [](PythonRun& self) {
        py::list events;
        for (const SnapshotPtr now = self.now(); const Event& event : *now->events)
            if (event.kind != Event::Kind::method)
                events.append(py::make_tuple(event.time, eventKind(event.kind).id, event.a, event.b,
                                             event.kind == Event::Kind::burn ? NAN : event.distance));
        return events;
    });
    type.def("text",
             [](PythonRun& self) { return self.use([](HostedRun& run) { return scenarioText(run.saved()); }); });
    type.def("definition",
             [](PythonRun& self) { return self.use([](HostedRun& run) { return scenarioDefinition(run.saved()); }); });
    type.def("device_settings", [](PythonRun& self) {
        return self.use([](HostedRun& run) { return pairsOf(overridesFor(run.now().scenario->compute)); });
    });
    type.def("save", [](PythonRun& self, const std::string& path) {
        self.use([&](HostedRun& run) { saveScenario(run.saved(), path, interruptible()); });
    });
}

void setState(PythonRun& self, const py::bytes& state) {
    Scenario scenario = self.now()->asScenario();
    if (scenario.isCloth())
        throw Error(Core::tr("%1: %2").arg("positions", Core::tr("does not apply to this kind of scenario.")));
    const std::vector<double> rows = numbersIn(state, 6 * scenario.bodies.size());
    for (Index row = 0; row < scenario.bodies.size(); ++row)
        scenario.bodies.edit(row).motion = {Vec3(&rows[6 * row]), Vec3(&rows[6 * row + 3])};
    self.use([&](HostedRun& run) { run.reload(scenarioText(scenario)); }); // the loader checks it
}

void removeNamed(HostedRun& run, const Names& names) {
    Scenario scenario = run.present();
    std::vector<bool> flagged(scenario.bodies.size());
    for (const auto rows = scenario.bodies.rowsByName(); const std::string& name : names) {
        if (!rows.contains(name)) {
            Names known;
            for (const Body& body : scenario.bodies)
                known.push_back(body.name);
            throw Error(Core::tr("no body is named “%1”. %2").arg(excerpt(name), suggestion(name, known)));
        }
        flagged[rows.at(name)] = true;
    }
    removeBodies(scenario, flagged);
    run.restart(std::move(scenario));
}

void bindChanging(py::class_<PythonRun>& type) {
    type.def("integrate", [](PythonRun& self, const std::string& until) {
        self.drive([end = self.moment(until)](Run& run, const Run::Host& host) { run.advanceTo(end, host); });
    });
    type.def("sample",
             [](PythonRun& self, const std::string& until, const std::string& every, const std::string& kind) {
                 const double end = self.moment(until), interval = self.positive("every", every, dimension::time);
                 Samples samples{kind};
                 self.drive([&](Run& run, const Run::Host& host) {
                     runSampled(
                         run, end, interval, [&](const Snapshot& sample) { samples.add(sample); }, host);
                 });
                 return samples.toPython();
             });
    type.def("sample_at", [](PythonRun& self, const Names& moments, const std::string& kind) {
        std::vector<double> times;
        std::ranges::transform(moments, std::back_inserter(times),
                               [&](const std::string& text) { return self.moment(text); });
        Samples samples{kind};
        self.drive([&](Run& run, const Run::Host& host) {
            for (const double time : times) {
                if (!run.advanceTo(time, host) || !host(time))
                    return;
                samples.add(run.snapshot(false));
                if (run.isAtStop())
                    return;
            }
        });
        return samples.toPython();
    });
    type.def("add_body", &PythonRun::addBody);
    type.def("set_masses", [](PythonRun& self, const py::bytes& masses) {
        self.use([numbers = numbersIn(masses, self.now()->state.size())](HostedRun& run) { run.setMasses(numbers); });
    });
    type.def("set", [](PythonRun& self, const TextPairs& settings) {
        self.use([&](HostedRun& run) { run.set(overridesOf(settings)); });
    });
    type.def("set_state", setState);
    type.def("reload",
             [](PythonRun& self, const std::string& text) { self.use([&](HostedRun& run) { run.reload(text); }); });
    type.def("remove",
             [](PythonRun& self, const Names& names) { self.use([&](HostedRun& run) { removeNamed(run, names); }); });
    type.def("add_hooks", [](PythonRun& self, const py::list& hooks) {
        self.use([functions = hostFunctionsIn(hooks)](HostedRun& run) { run.add(functions); });
    });
}

/// Each entry is a method, and its step or tolerance or nothing.
std::vector<IntegratorSettings> methodsOf(const TextPairs& entries, const Scenario& scenario) {
    std::vector<IntegratorSettings> methods;
    const std::vector<MethodInfo> known = methodsFor(scenario);
    for (const auto& [id, size] : entries) {
        Scenario holder = scenario;
        setProperty(holder, "integrator.method", id);
        const bool adaptive =
            holder.integrator.method != "auto" && methodNamed(known, holder.integrator.method).adaptive;
        if (!size.empty())
            setProperty(holder, adaptive ? "integrator.tolerance" : "integrator.step", size);
        methods.push_back(holder.integrator);
    }
    return methods;
}

// These start from the present, and leave the run where it is.
void bindStudies(py::class_<PythonRun>& type) {
    type.def("compare", [](PythonRun& self, const TextPairs& methods, const std::string& until) {
        return self.use([&, end = self.moment(until)](HostedRun& run) {
            const Scenario start = run.present();
            return comparisonTable(compare(start, methodsOf(methods, start), end, 1, interruptible()));
        });
    });
    type.def("trust", [](PythonRun& self, const std::string& until, const std::string& limit) {
        const double end = self.moment(until), length = limit.empty()
                                                            ? self.now()->scenario->comparison.trustLimit
                                                            : self.positive("limit", limit, dimension::length);
        return self.use(
            [&](HostedRun& run) { return trustTable(measureTrust(run.present(), end, length, interruptible())); });
    });
    type.def("derivatives", [](PythonRun& self, const std::string& until, const Names& keys) {
        const Derivatives found = self.use([&, end = self.moment(until)](HostedRun& run) {
            return differentiate(run.saved(), keys, end, interruptible());
        });
        return py::make_tuple(bytesOf(found.values), found.ending);
    });
    type.def("chaos", [](PythonRun& self, const std::string& until) {
        const Chaos chaos = self.use(
            [end = self.moment(until)](HostedRun& run) { return measureChaos(run.saved(), end, interruptible()); });
        py::list bodies;
        for (const ChaosIndicators& body : chaos.bodies)
            bodies.append(py::make_tuple(body.megno, body.lyapunovTime));
        return py::make_tuple(chaos.megno, chaos.lyapunovTime, chaos.until, bodies, bytesOf(chaos.times),
                              bytesOf(chaos.history));
    });
}

/// The scenario's text, and the notes on what was assumed.
std::pair<std::string, Names> importFile(const std::string& path, const std::optional<std::string>& onto,
                                         bool skipBadRows, const std::optional<bool>& decimalComma,
                                         const std::string& system, const Names& columns, const std::string& units,
                                         bool replace) {
    const std::optional<Scenario> base = onto ? std::optional(parseScenario(*onto)) : std::nullopt;
    TableOptions options;
    options.comma = !decimalComma ? Comma::unknown : *decimalComma ? Comma::decimal : Comma::grouping;
    options.system = system;
    options.meanings = columns;
    options.existing = replace ? Existing::replace : Existing::keep;
    if (!units.empty())
        options.bareUnits = locatingKey("units", [&] { return parseUnitSystem(units); });
    else if (base && base->units.isDimensionless())
        options.bareUnits = base->units;
    const Imported imported = locatingKey(path, [&] {
        return importTable(readTableFile(path, options, interruptible()), base ? &*base : nullptr, skipBadRows,
                           interruptible());
    });
    return {scenarioText(imported.scenario), imported.notes};
}

} // namespace

void bindRun(py::module_& module) {
    py::class_<PythonRun> type(module, "Run");
    type.def(py::init([](const std::string& source, bool isText, const TextPairs& settings, const py::list& hooks) {
        const std::optional<HostFunctions> functions =
            hooks.empty() ? std::nullopt : std::optional(hostFunctionsIn(hooks));
        return std::make_unique<PythonRun>([&] {
            Scenario scenario = sourceOf(source, isText, ".").read(overridesOf(settings), interruptible());
            if (functions)
                addHostFunctions(scenario, *functions);
            return scenario;
        });
    }));
    bindReading(type);
    bindChanging(type);
    bindStudies(type);
    module.def("import_file", importFile, py::call_guard<py::gil_scoped_release>());
}

} // namespace orrery
