#include "core/model/body.h"

#include <algorithm>
#include <ranges>

namespace orrery {

const Look& Body::look() const {
    static const Look plain;
    return m_look ? *m_look : plain;
}

Look& Body::editLook() {
    m_look = std::make_shared<Look>(look());
    return *m_look;
}

const Figure& Body::figure() const {
    static const Figure sphere;
    return m_figure ? *m_figure : sphere;
}

Figure& Body::editFigure() {
    m_figure = std::make_shared<Figure>(figure());
    return *m_figure;
}

BodyId BodyList::add(Body body) {
    body.id = ++m_lastId;
    append(std::move(body));
    return m_lastId;
}

void BodyList::remove(const std::vector<bool>& flagged) {
    const std::vector<Index> parents = parentRows();
    BodyList kept;
    kept.m_lastId = m_lastId;
    for (Index i = 0; i < size(); ++i) {
        if (flagged[i])
            continue;
        Body body = (*this)[i];
        for (Index up = parents[i]; up >= 0 && flagged[up]; up = parents[up])
            body.parent = (*this)[up].parent;
        kept.append(std::move(body));
    }
    *this = std::move(kept);
}

void BodyList::renumber(const std::vector<BodyId>& ids, BodyId last) {
    for (Index i = 0; i < size(); ++i)
        edit(i).id = ids[i];
    m_lastId = last;
}

Index BodyList::find(BodyId id) const {
    Index low = 0, high = size(); // the list is sorted by id
    while (low < high) {
        const Index middle = (low + high) / 2;
        if ((*this)[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < size() && (*this)[low].id == id ? low : -1;
}

Index BodyList::find(std::string_view name) const {
    for (Index i = 0; i < size() && !name.empty(); ++i)
        if ((*this)[i].name == name)
            return i;
    return -1;
}

std::unordered_map<std::string_view, Index> BodyList::rowsByName() const {
    std::unordered_map<std::string_view, Index> rows(size());
    for (Index i = 0; i < size(); ++i)
        rows.emplace((*this)[i].name, i);
    return rows;
}

std::vector<Index> BodyList::parentRows() const {
    std::unordered_map<std::string_view, Index> named;
    for (const Body& body : *this)
        if (!body.parent.empty())
            named.emplace(body.parent, -1);
    std::vector<Index> parents(size(), -1);
    if (named.empty())
        return parents;
    for (Index i = 0; i < size(); ++i)
        if (const auto parent = named.find((*this)[i].name); parent != named.end())
            parent->second = i;
    for (Index i = 0; i < size(); ++i)
        if (!(*this)[i].parent.empty())
            parents[i] = named[(*this)[i].parent];
    return parents;
}

Index BodyList::heaviest() const {
    Index best = empty() ? -1 : 0;
    for (Index i = 1; i < size(); ++i)
        if ((*this)[i].mass > (*this)[best].mass)
            best = i;
    return best;
}

std::string BodyList::freeName(const std::string& wanted) const {
    if (find(wanted) < 0)
        return wanted;
    const auto rows = rowsByName();
    for (int number = 2;; ++number)
        if (std::string name = wanted + " " + std::to_string(number); !rows.contains(name))
            return name;
}

State BodyList::state() const {
    State state(size());
    for (Index i = 0; i < size(); ++i)
        state.set(i, (*this)[i].motion);
    return state;
}

void BodyList::setState(const State& state) {
    for (Index i = 0; i < size(); ++i)
        edit(i).motion = state[i];
}

} // namespace orrery
