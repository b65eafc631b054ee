// The cover that each edge of a baked mesh offers.
#include "cover/cover_table.hpp"

namespace covey {

CoverTable CoverTable::bake(const NavMesh&, const Sight&, const Body&, ProgressHook) { return {}; }
void CoverTable::save(ByteWriter&) const {}
Result<CoverTable> CoverTable::load(const NavMesh&, ByteReader&) { return CoverTable(); }

}  // namespace covey
