#include "core/formats/tables/catalogues.h"

namespace orrery {

// Each list goes from the NASA archive's planets and Kepler's objects of interest (koi_) to exoplanet.eu and the
// Exoplanet Orbit Database.
const Synonyms& exoplanetSynonyms() {
    using namespace dimension;
    constexpr double keplerDayZero = 2454833;
    static const Synonyms all{
        {"planet", {{"pl_name"}, {"kepler_name"}, {"kepoi_name"}, {"epic_candname"}, {"toi"}, {"name"}}},
        {"letter", {{"pl_letter"}}},
        {"star", {{"hostname"}, {"pl_hostname"}, {"star_name"}, {"star"}}},
        {"koi", {{"kepoi_name"}}},
        {"kic", {{"kepid"}}},
        {"default", {{"default_flag"}, {"pl_def"}}},
        {"status", {{"koi_disposition"}, {"disposition"}, {"tfopwg_disp"}, {"planet_status"}}},
        {"stars", {{"sy_snum"}}},
        {"star mass", {{"st_mass", "Msun"}, {"koi_smass", "Msun"}, {"star_mass", "Msun"}, {"mstar", "Msun"}}, mass},
        {"star radius", {{"st_rad", "Rsun"}, {"koi_srad", "Rsun"}, {"star_radius", "Rsun"}, {"rstar", "Rsun"}}, length},
        {"star log g", {{"st_logg"}, {"koi_slogg"}}},
        {"mass",
         {{"pl_bmasse", "Mearth"},
          {"pl_bmassj", "Mjup"},
          {"pl_masse", "Mearth"},
          {"pl_massj", "Mjup"},
          {"mass", "Mjup"}},
         mass},
        {"least mass",
         {{"pl_msinie", "Mearth"}, {"pl_msinij", "Mjup"}, {"mass_sini", "Mjup"}, {"msini", "Mjup"}},
         mass},
        {"kind of mass", {{"pl_bmassprov"}}},
        {"radius",
         {{"pl_rade", "Rearth"}, {"pl_radj", "Rjup"}, {"koi_prad", "Rearth"}, {"radius", "Rjup"}, {"r", "Rjup"}},
         length},
        {"period",
         {{"pl_orbper", "d"}, {"koi_period", "d"}, {"orbital_period", "d"}, {"per", "d"}, {"period", "d"}},
         dimension::time},
        {"a",
         {{"pl_orbsmax", "au"},
          {"pl_smax", "au"},
          {"koi_sma", "au"},
          {"semi_major_axis", "au"},
          {"a", "au"},
          {"sep", "au"}},
         length},
        {"e", {{"pl_orbeccen"}, {"pl_eccen"}, {"koi_eccen"}, {"eccentricity"}, {"ecc"}, {"e"}}},
        {"i", {{"pl_orbincl", "deg"}, {"koi_incl", "deg"}, {"inclination", "deg"}, {"i", "deg"}}, angle},
        {"peri", {{"pl_orblper", "deg"}, {"koi_longp", "deg"}, {"omega", "deg"}, {"om", "deg"}}, angle},
        {"periastron", {{"pl_orbtper"}, {"tperi"}, {"t0"}}},
        {"transit",
         {{"pl_tranmid"}, {"koi_time0bk", "", keplerDayZero}, {"koi_time0"}, {"tzero_tr"}, {"tt"}, {"tconj"}}},
        // What tells the catalogues from each other, and from a user's own table of orbits.
        {"NASA", {{"pl_name"}, {"pl_letter"}, {"pl_orbper"}, {"kepoi_name"}}},
        {"exoplanet.eu", {{"star_name"}, {"star_mass"}, {"planet_status"}, {"mass_sini"}}},
        {"exoplanets.org", {{"mstar"}, {"msini"}, {"rstar"}}},
        {"own table", {{"x"}, {"parent"}, {"node"}, {"epoch"}, {"ma"}}}};
    return all;
}

} // namespace orrery
