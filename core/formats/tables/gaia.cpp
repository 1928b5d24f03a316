#include "core/formats/tables/catalogues.h"

#include "core/formats/tables/readers.h"

// Extracts of the Gaia archive, or of its copy in VizieR, as a cluster: in ICRS axes, from the Sun's barycentre.

namespace orrery {
namespace {

const Synonyms& gaiaSynonyms() {
    using namespace dimension;
    static const Synonyms all{
        {"name", {{"name"}, {"designation"}, {"DR3Name"}, {"DR2Name"}}},
        {"source", {{"source_id"}, {"Source"}}},
        {"ra", {{"ra", "deg"}, {"RA_ICRS", "deg"}}, angle},
        {"dec", {{"dec", "deg"}, {"DE_ICRS", "deg"}}, angle},
        {"parallax", {{"parallax", "mas"}, {"Plx", "mas"}}, angle},
        {"pmra", {{"pmra"}}},
        {"pmdec", {{"pmdec"}, {"pmDE"}}},
        {"radial velocity",
         {{"radial_velocity", "km/s"}, {"dr2_radial_velocity", "km/s"}, {"RV", "km/s"}, {"RVDR2", "km/s"}},
         speed},
        {"mass", {{"mass", "Msun"}, {"mass_flame", "Msun"}}, mass},
        {"radius", {{"radius_flame", "Rsun"}, {"radius_gspphot", "Rsun"}, {"radius_val", "Rsun"}}, length},
        {"G", {{"phot_g_mean_mag"}, {"Gmag"}}},
        {"colour", {{"bp_rp"}}}};
    return all;
}

/// In solar masses, from the absolute G magnitude. The points are from E. Mamajek's table of dwarf stars, which extends
/// that of Pecaut and Mamajek 2013 (ApJS 208, 9).
double mainSequenceMass(double magnitude) {
    constexpr std::array<std::pair<double, double>, 13> points{{{-1.19, 5.4},
                                                                {-0.01, 3.38},
                                                                {1.00, 2.33},
                                                                {1.98, 1.86},
                                                                {2.51, 1.60},
                                                                {3.26, 1.32},
                                                                {4.635, 1.00},
                                                                {5.553, 0.86},
                                                                {6.85, 0.70},
                                                                {8.10, 0.585},
                                                                {9.29, 0.45},
                                                                {11.21, 0.24},
                                                                {13.35, 0.122}}};
    std::size_t k = 1;
    while (k + 1 < points.size() && points[k].first < magnitude)
        ++k;
    const auto [bright, heavy] = points[k - 1];
    const auto [faint, light] = points[k];
    return std::clamp(heavy * std::pow(light / heavy, (magnitude - bright) / (faint - bright)), 0.08, 50.0);
}

class ClusterReader {
public:
    ClusterReader(const KeyedColumns& columns, Table& table) : m_columns(columns), m_table(table) {}

    void readStar(std::int64_t line, Cells row) {
        const double parallax = m_columns.needed(row, "parallax") * 3600, ra = m_columns.needed(row, "ra") * degree,
                     dec = m_columns.needed(row, "dec") * degree;
        if (!(parallax > 1e-9))
            throw Error(Core::tr("its parallax is not above 0, so its distance is unknown."));
        if (std::abs(dec) > 90 * degree)
            throw Error(Core::tr("its declination is beyond a pole."));
        const Vec3 outward(std::cos(dec) * std::cos(ra), std::cos(dec) * std::sin(ra), std::sin(dec)),
            east(-std::sin(ra), std::cos(ra), 0), north = outward.cross(east);
        constexpr double milliarcsecondsAYear = 1e6 * degree / 3.6e6; // in radians a million years
        const Vec3 across = m_columns.needed(row, "pmra") * east + m_columns.needed(row, "pmdec") * north;
        const std::optional<double> receding = m_columns.figure(row, "radial velocity");
        Record star;
        star.line = line;
        star.body.name = nameOf(row);
        star.body.motion = {outward / parallax,
                            across * milliarcsecondsAYear / parallax + receding.value_or(0) * outward};
        star.body.radius = std::max(0.0, m_columns.figure(row, "radius").value_or(0));
        star.body.mass = massOf(row, star.body);
        star.body.editLook() = {.surface = "star", .source = "ESA Gaia", .approximate = !receding};
        m_table.addRecord(std::move(star));
    }

    /// A star left at rest along the line of sight would fly out of its cluster. Medians resist stars of the field.
    void fillRadialVelocities() {
        Vec3 common = Vec3::Zero();
        Names lacking;
        for (Index axis = 0; axis < 3; ++axis) {
            std::vector<double> speeds;
            for (const Record& star : m_table.records)
                if (!star.body.look().approximate)
                    speeds.push_back(star.body.motion.velocity[axis]);
            std::ranges::sort(speeds);
            common[axis] = speeds.empty() ? 0 : (speeds[speeds.size() / 2] + speeds[(speeds.size() - 1) / 2]) / 2;
        }
        for (Record& star : m_table.records) {
            if (!star.body.look().approximate)
                continue;
            const Vec3 outward = star.body.motion.position.normalized();
            star.body.motion.velocity += common.dot(outward) * outward;
            lacking.push_back(star.body.name);
        }
        if (lacking.size() == m_table.records.size())
            m_table.notes.push_back(
                Core::tr("No star has a radial velocity, so 0 is taken, and all are marked approximate."));
        else if (!lacking.empty())
            m_table.notes.push_back(Core::tr("Stars without a radial velocity: %1. They take that of the others' "
                                             "median motion, and are marked approximate: %2.")
                                        .arg(lacking.size(), someOf(lacking)));
    }

    void noteAssumptions() {
        if (!m_estimated.empty())
            m_table.notes.push_back(
                Core::tr("Masses estimated from brightness, as for single dwarf stars: %1, from %2 to %3 solar masses.")
                    .arg(m_estimated.size(), Core::number(std::ranges::min(m_estimated), 2),
                         Core::number(std::ranges::max(m_estimated), 2)));
        noteFor(m_table, m_whiteDwarfs,
                Core::tr("These are faint and blue, and are taken for white dwarfs of %2 solar masses: %1.")
                    .arg("%1", whiteDwarfMass));
        noteFor(m_table, m_unmeasured,
                Core::tr("These have neither a mass nor a G magnitude, and are given %2 solar masses: %1.")
                    .arg("%1", typicalMass));
        m_table.notes.push_back(Core::tr("Distances are 1 / parallax, from the Sun, so their errors stretch a cluster "
                                         "along the line of sight. The Galaxy's tide is left out."));
    }

private:
    static constexpr double whiteDwarfMass = 0.6, typicalMass = 0.5;

    std::string nameOf(Cells row) const {
        const std::string name = m_columns.text(row, "name");
        std::string source = m_columns.text(row, "source");
        if (source.ends_with(".0"))
            source.resize(source.size() - 2);
        // A spreadsheet rounds an identifier to a few digits and a power of ten.
        const bool whole = !source.empty() && source.find_first_not_of("0123456789") == std::string::npos;
        return !name.empty() ? name : whole ? "Gaia " + source : Core::tr("Body %1").arg(m_table.records.size() + 1);
    }

    double massOf(Cells row, const Body& star) {
        if (const auto mass = m_columns.figure(row, "mass"); mass > 0.0)
            return *mass;
        const auto apparent = m_columns.figure(row, "G"), colour = m_columns.figure(row, "colour");
        if (!apparent) {
            m_unmeasured.push_back(star.name);
            return typicalMass;
        }
        const double magnitude = *apparent - 5 * std::log10(star.motion.position.norm() / 10);
        if (colour && *colour < 1.7 && magnitude > 9 + 3 * *colour) { // four magnitudes or more below the main sequence
            m_whiteDwarfs.push_back(star.name);
            return whiteDwarfMass;
        }
        return m_estimated.emplace_back(mainSequenceMass(magnitude));
    }

    const KeyedColumns& m_columns;
    Table& m_table;
    std::vector<double> m_estimated;
    Names m_whiteDwarfs, m_unmeasured;
};

/// A table that has states beside its astrometry is read by those.
bool isGaiaExtract(const std::vector<Column>& columns) {
    return std::ranges::all_of(std::array{"ra", "dec", "parallax", "pmra", "pmdec"},
                               [&](const char* key) { return listsKey(gaiaSynonyms(), columns, key); }) &&
           !hasField(withColumnsRecognised({.columns = columns}).columns, Field::vx);
}

Table readGaia(const Layout& layout, const TableOptions& options, const Progress& progress) {
    Table table;
    table.format = Core::tr("Stars of the Gaia archive");
    table.units = {"pc", "Myr", "Msun"};
    table.wholeSystem = table.equatorial = true;
    const KeyedColumns columns(gaiaSynonyms(), layout, table.units, options.comma);
    ClusterReader reader(columns, table);
    columns.forEachRow(table, progress, [&](std::int64_t line, Cells row) { reader.readStar(line, row); });
    reader.fillRadialVelocities();
    reader.noteAssumptions();
    return table;
}

} // namespace

CatalogueFamily gaiaExtracts() {
    return {isGaiaExtract, readGaia};
}

} // namespace orrery
