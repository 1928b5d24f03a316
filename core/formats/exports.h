#pragma once

#include "core/formats/csv.h"
#include "core/run/snapshot.h"

namespace orrery {

/// A table that has its header, and no rows yet.
CsvRows headed(std::initializer_list<const char*> names);

/// name,mass,x,y,z,vx,vy,vz,ax,ay,az
void writeFinalState(OutputFile& file, const Snapshot& snapshot, const Vectors& accelerations);
/// a,b,kind,rest,length,force,broken
void writeLinks(OutputFile& file, const Snapshot& snapshot);
/// The cloth's whole triangles, as Wavefront OBJ.
void writeClothMesh(OutputFile& file, const Snapshot& snapshot);

/// The given rows, or all, with parents, radii and units in the header. Import reads it back exactly.
std::string bodiesTable(const Snapshot& snapshot, std::vector<Index> rows = {}, char separator = ',');

/// time,name,x,y,z,vx,vy,vz, with units in the header if asked.
void writeTrajectoryHeader(OutputFile& file, const Units* units = nullptr);
void writeTrajectoryRows(OutputFile& file, const Snapshot& snapshot);

/// time,name,a,e,i,node,peri,M,q,P, about each body's `about`, or else its parent.
void writeElementsHeader(OutputFile& file);
void writeElementsRows(OutputFile& file, const Snapshot& snapshot);
/// time,name,spin_period,pole_x,pole_y,pole_z,obliquity, of each body that spins.
void writeSpinsHeader(OutputFile& file);
void writeSpinsRows(OutputFile& file, const Snapshot& snapshot);
/// One body's spin period, the three components of its pole, and its obliquity.
std::array<double, 5> spinFigures(const Snapshot& snapshot, Index row);
/// time,kind,a,b,distance
void writeEvents(OutputFile& file, const EventList& events);
/// name,error
void writeErrors(OutputFile& file, const Snapshot& snapshot);

} // namespace orrery
