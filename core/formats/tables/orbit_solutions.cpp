#include "core/formats/tables/catalogues.h"

#include "core/formats/tables/calendar.h"
#include "core/formats/tables/containers.h"
#include "core/formats/tables/readers.h"

#include <Eigen/Cholesky>

// One body's orbit as it was fitted, with its non-gravitational terms and its covariance: the reply of JPL's
// small-body service (sbdb.api), and the Minor Planet Center's mpc_orb.

namespace orrery {
namespace {

constexpr double modifiedJulianZero = 2400000.5;

/// By Orrery's keys, in au, days and degrees. Dates are Julian.
using Parameters = std::map<std::string, double>;

std::string parameterKey(const std::string& name) {
    static const std::map<std::string, std::string> keys{{"om", "node"},     {"w", "peri"},       {"argperi", "peri"},
                                                         {"ma", "M"},        {"peri_time", "tp"}, {"yarkovsky", "A2"},
                                                         {"yarkovski", "A2"}};
    return keys.contains(name) ? keys.at(name) : name;
}

JsonValue partOf(const JsonValue& json, const char* key) {
    if (const auto part = memberOf(json, key); part && !part->is_null())
        return *part;
    throw Error(Core::tr("“%1” is missing.").arg(key));
}

/// Empty if there is no such list.
std::vector<JsonValue> entriesAt(const JsonValue& json, const char* key) {
    std::vector<JsonValue> entries;
    if (const auto list = memberOf(json, key); list && list->is_array())
        for (const JsonValue entry : arrayOf(*list))
            entries.push_back(entry);
    return entries;
}

/// JPL writes numbers as texts.
double numberIn(const JsonValue& json, std::string_view key) {
    const std::optional<double> value = parseNumber(cellOf(json), Comma::grouping);
    if (!value || !(std::abs(*value) <= limits::magnitude))
        throw Error(Core::tr("%1: %2").arg(key, Core::tr("“%1” is not a number.").arg(excerpt(cellOf(json)))));
    return *value;
}

double parameter(const Parameters& parameters, const char* key) {
    if (!parameters.contains(key))
        throw Error(Core::tr("“%1” is missing.").arg(key));
    return parameters.at(key);
}

/// A list of objects that each have a name and a value.
Parameters namedValues(const JsonValue& json, const char* key) {
    Parameters values;
    for (const JsonValue entry : entriesAt(json, key))
        if (const auto value = memberOf(entry, "value"); value && !value->is_null())
            values[parameterKey(textAt(entry, "name"))] = numberIn(*value, textAt(entry, "name"));
    return values;
}

/// Near e = 1, a and M lose the digits that q and tp keep. Elsewhere JPL may give M more digits than tp.
Orbit orbitOfParameters(const Parameters& given, double epoch) {
    Orbit orbit{.e = parameter(given, "e"),
                .i = parameter(given, "i"),
                .node = parameter(given, "node"),
                .peri = parameter(given, "peri")};
    if (orbit.e <= 0.98 && given.contains("a") && given.contains("M")) {
        orbit.a = given.at("a");
        orbit.meanAnomaly = given.at("M");
    } else {
        orbit.q = parameter(given, "q");
        orbit.sincePeriapsis = epoch - parameter(given, "tp");
    }
    return *checkedOrbit(orbit);
}

/// Keeps the elements and the terms that are applied. To leave a parameter's row and column out is to take it as
/// unknown, so the rest keep their full uncertainty.
void keepCovariance(Record& record, const Parameters& centre, double epoch, const Names& keys,
                    const Eigen::MatrixXd& matrix) {
    std::vector<Index> kept;
    OrbitUncertainty uncertainty{.date = dateOfJulianDay(epoch)};
    for (const std::string key : {"e", "q", "tp", "node", "peri", "i", "A1", "A2", "A3"}) {
        const Index place = std::ranges::find(keys, key) - keys.begin();
        if (place == std::ssize(keys) && !key.starts_with('A'))
            throw Error(Core::tr("“%1” is missing.").arg(key));
        if (place == std::ssize(keys) || (key.starts_with('A') && !record.nongravitational))
            continue;
        kept.push_back(place);
        if (key.starts_with('A'))
            uncertainty.termAxes.push_back(key[1] - '1');
    }
    Parameters cometary = centre;
    cometary.erase("a");
    uncertainty.orbit = orbitOfParameters(cometary, epoch);
    const Eigen::MatrixXd part = matrix(kept, kept);
    const Eigen::LLT<Eigen::MatrixXd> factors(part);
    if (factors.info() != Eigen::Success)
        throw Error(Core::tr("its matrix is not positive definite."));
    uncertainty.factor = factors.matrixL();
    record.uncertainty = std::make_shared<OrbitUncertainty>(std::move(uncertainty));
}

/// An orbit is of use without its covariance.
void tryCovariance(Table& table, const std::function<void()>& read) {
    try {
        read();
    } catch (const Error& error) {
        table.notes.push_back(Core::tr("The covariance is left out: %1").arg(error.what()));
    }
}

void noteLeftOut(Table& table, const Parameters& model) {
    Names left;
    for (const auto& [name, value] : model)
        left.push_back(name + " = " + formatNumber(value, 6));
    noteFor(table, left, Core::tr("The orbit was fitted with terms that Orrery cannot apply, and leaves out: %1."));
}

/// JPL's law is ALN (r/R0)^-NM (1 + (r/R0)^NN)^-NK, and a constant that is not listed is that of water ice. Takes what
/// it applies out of the model, and returns the law's scale.
double takeJplLaw(Parameters& model, Record& record) {
    const Parameters ice{{"ALN", 0.1112620426}, {"NK", 4.6142}, {"NM", 2.15}, {"NN", 5.093}, {"R0", 2.808}};
    const auto value = [&](const std::string& key) {
        return model.contains(key) ? model.at(key) : ice.contains(key) ? ice.at(key) : 0;
    };
    const bool icy =
        std::ranges::all_of(ice, [&](const auto& one) { return std::abs(value(one.first) / one.second - 1) < 1e-3; });
    const double scale = icy ? 1 : value("ALN") * squared(value("R0"));
    const Vec3 acceleration = scale * Vec3(value("A1"), value("A2"), value("A3"));
    if ((!icy && (value("NK") != 0 || value("NM") != 2)) || !(acceleration.norm() < 1))
        return 1;
    if (!acceleration.isZero(0))
        record.nongravitational = std::make_shared<Nongravitational>(Nongravitational{acceleration, icy});
    std::erase_if(model, [&](const auto& one) {
        return ice.contains(one.first) || one.first == "A1" || one.first == "A2" || one.first == "A3";
    });
    return scale;
}

void readJplCovariance(const JsonValue& json, const Parameters& elements, double epoch, double scale, Record& record) {
    const std::vector<JsonValue> labels = entriesAt(json, "labels"), rows = entriesAt(json, "data");
    const auto isRow = [&](const JsonValue& row) { return row.is_array() && arrayOf(row).size() == labels.size(); };
    if (rows.size() != labels.size() || !std::ranges::all_of(rows, isRow))
        throw Error(Core::tr("it is not a whole matrix. Ask the service for cov=mat."));
    Names keys;
    for (const JsonValue& label : labels)
        keys.push_back(parameterKey(textOf(label)));
    const auto factor = [&](Index k) { return keys[k].starts_with('A') ? scale : 1; };
    Eigen::MatrixXd matrix(keys.size(), keys.size());
    for (Index i = 0; i < matrix.rows(); ++i)
        for (Index j = 0; const JsonValue number : arrayOf(rows[i])) {
            matrix(i, j) = numberIn(number, "data") * factor(i) * factor(j);
            ++j;
        }
    const double own = numberIn(partOf(json, "epoch"), "epoch");
    keepCovariance(record,
                   own == epoch && entriesAt(json, "elements").empty() ? elements : namedValues(json, "elements"), own,
                   keys, matrix);
}

Record readJplObject(const JsonValue& root, Table& table) {
    const JsonValue object = partOf(root, "object"), orbit = partOf(root, "orbit");
    if (const std::string equinox = textAt(orbit, "equinox"); !equinox.empty() && equinox != "J2000")
        throw Error(Core::tr("the frame “%1” is not supported.").arg(excerpt(equinox)));
    Record record;
    record.body.name = trimmed(textAt(object, textAt(object, "fullname").empty() ? "des" : "fullname"));
    record.body.editLook().source = "JPL Small-Body Database";
    for (const JsonValue entry : entriesAt(root, "phys_par")) {
        const double value = std::clamp(parseNumber(textAt(entry, "value"), Comma::grouping).value_or(0), 0.0, 1e20);
        if (textAt(entry, "name") == "diameter")
            record.body.radius = value / 2 * 1e3 / si::au;
        if (textAt(entry, "name") == "GM")
            record.body.mass = value * 1e9 / si::gravitationalConstant / si::solarMass;
    }
    const double epoch = numberIn(partOf(orbit, "epoch"), "epoch");
    const Parameters elements = namedValues(orbit, "elements");
    record.epoch = dateOfJulianDay(epoch);
    record.orbit = std::make_shared<Orbit>(orbitOfParameters(elements, epoch));
    Parameters model = namedValues(orbit, "model_pars");
    const double scale = takeJplLaw(model, record);
    noteLeftOut(table, model);
    if (const auto covariance = memberOf(orbit, "covariance"); covariance && covariance->is_object())
        tryCovariance(table, [&] { readJplCovariance(*covariance, elements, epoch, scale, record); });
    return record;
}

std::string mpcName(const JsonValue& names) {
    const auto text = [&](const char* key) { return memberOf(names, key) ? cellOf(*memberOf(names, key)) : ""; };
    const std::string number = text("permid");
    std::string name;
    for (const char* key : {"name", "iau_name", "unpacked_primary_provisional_designation"})
        name = name.empty() ? text(key) : name;
    return std::string(trimmed(number.empty() ? name : "(" + number + ") " + name));
}

Record readMpcOrbit(const JsonValue& root, Table& table) {
    if (const std::string frame = textAt(memberOf(root, "system_data").value_or(root), "refsys");
        !frame.empty() && lowered(frame) != "ecliptic")
        throw Error(Core::tr("the frame “%1” is not supported.").arg(excerpt(frame)));
    const JsonValue time = partOf(root, "epoch_data"), block = partOf(root, "COM");
    const double zero = textAt(time, "timeform") == "JD" ? 0 : modifiedJulianZero;
    const double epoch = numberIn(partOf(time, "epoch"), "epoch") + zero;
    const std::vector<JsonValue> names = entriesAt(block, "coefficient_names"),
                                 values = entriesAt(block, "coefficient_values");
    if (names.size() != values.size() || names.size() > 10)
        throw Error(Core::tr("it has %1 cells, but the header has %2.").arg(values.size(), names.size()));
    Parameters elements, model;
    Names keys;
    std::vector<double> factors;
    for (std::size_t k = 0; k < names.size(); ++k) {
        // The MPC gives the Yarkovsky term in 1e-10 au/d². It documents no unit of acceleration for the others.
        const std::string name = textOf(names[k]);
        const bool yarkovsky = name.starts_with("yarkovsk"), applied = k < 6 || yarkovsky;
        keys.push_back(applied ? parameterKey(name) : "");
        factors.push_back(yarkovsky ? 1e-10 : 1);
        (applied ? elements[keys[k]] : model[name]) =
            numberIn(values[k], name) * factors[k] + (keys[k] == "tp" ? zero : 0);
    }
    Record record;
    record.body.name = mpcName(partOf(root, "designation_data"));
    record.body.editLook().source = "Minor Planet Center";
    record.epoch = dateOfJulianDay(epoch);
    record.orbit = std::make_shared<Orbit>(orbitOfParameters(elements, epoch));
    if (elements.contains("A2"))
        record.nongravitational = std::make_shared<Nongravitational>(Nongravitational{{0, elements["A2"], 0}, false});
    noteLeftOut(table, model);
    tryCovariance(table, [&] {
        Eigen::MatrixXd matrix(keys.size(), keys.size());
        for (Index i = 0; i < matrix.rows(); ++i)
            for (Index j = i; j < matrix.cols(); ++j) {
                const std::string key = "cov" + std::to_string(i) + std::to_string(j);
                matrix(i, j) = matrix(j, i) =
                    numberIn(partOf(partOf(block, "covariance"), key.c_str()), key) * factors[i] * factors[j];
            }
        keepCovariance(record, elements, epoch, keys, matrix);
    });
    return record;
}

/// The MPC's service wraps an orbit in lists, and a user may have gathered several in one.
void gatherSolutions(const JsonValue& json, std::vector<JsonValue>& found, int depth) {
    if (memberOf(json, "epoch_data") ||
        (memberOf(json, "object") && memberOf(json, "orbit") && memberOf(json, "orbit")->is_object()))
        found.push_back(json);
    else if (const auto inner = memberOf(json, "mpc_orb"); inner && depth < 4)
        gatherSolutions(*inner, found, depth + 1);
    else if (json.is_array() && depth < 4)
        for (const JsonValue entry : arrayOf(json))
            gatherSolutions(entry, found, depth + 1);
}

} // namespace

std::optional<Table> readOrbitSolution(const JsonValue& root) {
    std::vector<JsonValue> solutions;
    gatherSolutions(root, solutions, 0);
    if (solutions.empty())
        return std::nullopt;
    Table table;
    table.format = memberOf(solutions[0], "orbit") ? Core::tr("Orbit from JPL's small-body service")
                                                   : Core::tr("Orbit from the MPC");
    table.units = Units::astronomical();
    table.ofEntries = true;
    for (std::int64_t number = 1; const JsonValue& json : solutions)
        table.addRow(number++, [&] {
            Record record = memberOf(json, "orbit") ? readJplObject(json, table) : readMpcOrbit(json, table);
            if (record.body.name.empty())
                throw Error(Core::tr("it has no name."));
            record.real = true;
            return record;
        });
    return table;
}

} // namespace orrery
