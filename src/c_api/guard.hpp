// For the parts of the C API that are built with exceptions: none may reach C.
#pragma once

#include <exception>

#include "c_api/call.hpp"

namespace covey::c_api {

template <class Function> CoveyStatus guarded(CoveyError* error, Function function) {
#ifdef __EMSCRIPTEN__  // it is built without them
  static_cast<void>(error);
  return function();
#else
  try {
    return function();
  } catch (const std::exception& exception) {
    return refuse(bad_input(exception.what()), error);
  }
#endif
}

}  // namespace covey::c_api

#define COVEY_GUARDED_CALL(...) ::covey::c_api::guarded(error, [&] { return COVEY_CALL(__VA_ARGS__); })
