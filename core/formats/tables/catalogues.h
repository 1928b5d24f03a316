#pragma once

#include "core/formats/json.h"
#include "core/formats/tables/keyed_columns.h"

// Catalogues that are known by their columns, in whatever form the table comes.

namespace orrery {

struct CatalogueFamily {
    bool (*recognises)(const std::vector<Column>& columns);
    Table (*read)(const Layout& layout, const TableOptions& options, const Progress& progress);
};

/// The NASA Exoplanet Archive, exoplanet.eu and the Exoplanet Orbit Database.
CatalogueFamily exoplanetCatalogues();
CatalogueFamily gaiaExtracts();
/// The Minor Planet Center's lists of asteroids and comets, as its JSON names their columns.
CatalogueFamily mpcLists();
/// Satellites' mean elements, under the keywords of a CCSDS orbit mean-elements message.
CatalogueFamily meanElementLists();

/// One orbit with its model and covariance, from JPL's small-body service or in the MPC's mpc_orb.
std::optional<Table> readOrbitSolution(const JsonValue& root);

/// The synonyms of every catalogue of exoplanets.
const Synonyms& exoplanetSynonyms();

} // namespace orrery
