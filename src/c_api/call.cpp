#include "c_api/call.hpp"

namespace covey::c_api {

std::string_view name_at(std::string_view names, std::size_t index) {
  for (; index > 0; --index) names.remove_prefix(names.find(',') + 2);
  names = names.substr(0, std::min(names.find(','), names.find('}')));
  const std::size_t before = names.find_last_of(".{");
  return before == std::string_view::npos ? names : names.substr(before + 1);
}

CoveyStatus refuse(const Error& reason, CoveyError* error) {
  static_assert(static_cast<int>(ErrorCode::bad_input) + 1 == COVEY_BAD_INPUT);
  static_assert(static_cast<int>(ErrorCode::file) + 1 == COVEY_FILE);
  const CoveyStatus status = static_cast<CoveyStatus>(reason.code) + 1;
  if (error == nullptr) return status;
  error->status = status;
  error->message[reason.message.copy(error->message, sizeof error->message - 1)] = '\0';
  return status;
}

}  // namespace covey::c_api
