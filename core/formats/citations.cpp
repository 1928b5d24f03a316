#include "core/formats/citations.h"

#include "core/model/property.h"
#include "core/run/simulation.h"

#include <set>

namespace orrery {
namespace {

struct Paper {
    /// The ids of the methods, force terms, models and sources of data that the paper is cited for.
    Names topics;
    const char* reference;
};

const std::vector<Paper>& papers() {
    static const std::vector<Paper> all{
        {{"leapfrog"}, "Verlet 1967, Physical Review 159, 98"},
        {{"rk4"}, "Kutta 1901, Zeitschrift für Mathematik und Physik 46, 435"},
        {{"yoshida4", "yoshida6"}, "Yoshida 1990, Physics Letters A 150, 262"},
        {{"dopri5"}, "Dormand and Prince 1980, Journal of Computational and Applied Mathematics 6, 19"},
        {{"ias15"}, "Everhart 1985, in Dynamics of Comets: Their Origin and Evolution, 185"},
        {{"ias15"}, "Rein and Spiegel 2015, MNRAS 446, 1424"},
        {{"ias15"}, "Pham, Rein and Spiegel 2024, The Open Journal of Astrophysics 7, 1"},
        {{"taylor"}, "Jorba and Zou 2005, Experimental Mathematics 14, 99"},
        {{"wh", "saba", "hybrid", "hierarchical"}, "Wisdom and Holman 1991, AJ 102, 1528"},
        {{"wh"}, "Wisdom, Holman and Touma 1996, Fields Institute Communications 10, 217"},
        {{"granular"}, "Rein and Tremaine 2011, MNRAS 415, 3168"},
        {{"saba", "hybrid", "hierarchical"}, "Blanes et al. 2013, Applied Numerical Mathematics 68, 58"},
        {{"hybrid"}, "Lu, Hernandez and Rein 2024, MNRAS 533, 3708"},
        {{"hierarchical"}, "Beust 2003, A&A 400, 1129"},
        {{"hybrid", "hierarchical"}, "Laskar and Robutel 2001, Celestial Mechanics and Dynamical Astronomy 80, 39"},
        {{"tree"}, "Dehnen 2002, Journal of Computational Physics 179, 27"},
        {{"relativity"}, "Newhall, Standish and Williams 1983, A&A 125, 150"},
        {{"migration", "type-1-migration"}, "Papaloizou and Larwood 2000, MNRAS 315, 823"},
        {{"type-1-migration"}, "Cresswell and Nelson 2008, A&A 482, 677"},
        {{"radiation"}, "Burns, Lamy and Soter 1979, Icarus 40, 1"},
        {{"tide"}, "Mignard 1979, The Moon and the Planets 20, 301"},
        {{"nongravitational"}, "Marsden, Sekanina and Yeomans 1973, AJ 78, 211"},
        {{"potential"}, "Binney and Tremaine 2008, Galactic Dynamics, second edition"},
        {{"rotation earth"}, "McCarthy and Luzum 2003, Celestial Mechanics and Dynamical Astronomy 85, 37"},
        {{"rotation moon"}, "Archinal et al. 2011, Celestial Mechanics and Dynamical Astronomy 109, 101"},
        {{"megno"}, "Cincotta and Simó 2000, A&A Supplement 147, 205"},
        {{"megno"}, "Mikkola and Innanen 1999, Celestial Mechanics and Dynamical Astronomy 74, 59"},
        {{"cloth"}, "Provot 1995, Graphics Interface '95, 147"},
        {{"xpbd"}, "Macklin et al. 2019, Small steps in physics simulation, Symposium on Computer Animation"},
        {{"implicit"}, "Liu, Bargteil, O'Brien and Kavan 2013, ACM Transactions on Graphics 32, 214"},
        {{"self-collision"}, "Bridson, Fedkiw and Anderson 2002, ACM Transactions on Graphics 21, 594"},
        {{"JPL DE421"}, "Folkner, Williams and Boggs 2009, IPN Progress Report 42-178"},
        {{"JPL DE430"}, "Folkner et al. 2014, IPN Progress Report 42-196"},
        {{"JPL Horizons"}, "Giorgini et al. 1996, Bulletin of the AAS 28, 1158"},
        {{"Agol et al. 2021"}, "Agol et al. 2021, The Planetary Science Journal 2, 1"}};
    return all;
}

class Bibliography {
public:
    void add(const std::string& subject, const std::string& reference) {
        if (m_references.insert(reference).second)
            citations.push_back({subject, reference});
    }
    /// False if no paper is about the topic.
    bool cite(const std::string& subject, const std::string& topic) {
        bool known = false;
        for (const Paper& paper : papers()) {
            if (std::ranges::count(paper.topics, topic) == 0)
                continue;
            add(subject, paper.reference);
            known = true;
        }
        return known;
    }

    std::vector<Citation> citations;

private:
    std::set<std::string> m_references;
};

/// `auto` may have changed its method on the way, and only an event tells of that.
void citeMethods(Bibliography& list, const Scenario& start, const Snapshot& end) {
    Names used{end.report.method};
    for (const Event& event : *end.events)
        if (event.kind == Event::Kind::method)
            used.push_back(event.method);
    if (used.size() > 1)
        used.push_back(makeSimulation(start)->observe(start.time, false).report.method);
    for (const MethodInfo& method : methodsFor(start))
        if (std::ranges::count(used, method.id) > 0)
            list.cite(method.label, method.id);
}

void citeModel(Bibliography& list, const NBody& model, const Snapshot& end) {
    if (end.report.tree)
        list.cite(Core::tr("Tree"), "tree");
    if (model.forces.relativity)
        list.cite(Core::tr("Relativity"), "relativity");
    for (const TermSettings& term : model.forces.terms)
        if (term.enabled)
            list.cite(term.kind->label, term.kind->id);
}

void citeModel(Bibliography& list, const Cloth& model, const Snapshot&) {
    list.cite(Core::tr("Cloth"), "cloth");
    if (model.selfCollision)
        list.cite(Core::tr("Cloth"), "self-collision");
}

} // namespace

std::vector<Citation> citationsFor(const Scenario& start, const Snapshot& end, bool withChaos) {
    Bibliography list;
    list.add(Core::tr("Software"), "The Orrery project, Orrery " ORRERY_VERSION);
    citeMethods(list, start, end);
    std::visit([&](const auto& model) { citeModel(list, model, end); }, start.kind);
    if (withChaos)
        list.cite("MEGNO", "megno");
    std::set<std::string> sources, rotations;
    for (const Body& body : start.bodies) {
        sources.insert(body.look().source);
        rotations.insert(body.figure().rotation);
    }
    for (const std::string& model : rotations)
        list.cite(Core::tr("Rotation"), "rotation " + model);
    for (const std::string& source : sources)
        if (!source.empty() && !list.cite(Core::tr("Data"), source))
            list.add(Core::tr("Data"), source);
    return std::move(list.citations);
}

} // namespace orrery
