// The main operations of temporal_capi, from text to text. Each reports whether it succeeded.

#include "Duration.h"
#include "Instant.h"
#include "PlainDate.h"
#include "PlainDateTime.h"
#include "PlainMonthDay.h"
#include "PlainTime.h"
#include "PlainYearMonth.h"

typedef struct {
  DiplomatStringView receiver, argument;
  DifferenceSettings difference;
  RoundingOptions rounding;
  DiplomatWrite* out;
} Call;

#define VALUE(result) ({ __auto_type value = (result); value.is_ok ? value.ok : NULL; })
#define OWN(Type) __attribute__((cleanup(free_##Type))) Type*
#define PLAIN_TEXT ((ToStringRoundingOptions){0})
#define CONSTRAIN ((ArithmeticOverflow_option){.ok = ArithmeticOverflow_Constrain, .is_ok = true})

// TYPE defines reading and writing a type, and the operation that does only that.
#define TYPE(Type, reading, writing)                                                                   \
  static void free_##Type(Type** x) { if (*x) temporal_rs_##Type##_destroy(*x); }                      \
  static Type* read_##Type(Call c, DiplomatStringView text) { return VALUE(temporal_rs_##Type##_##reading); } \
  static bool write_##Type(Call c, Type* x) { if (x) temporal_rs_##Type##_##writing; return x; }       \
  bool Type##_parse(Call c) { OWN(Type) x = read_##Type(c, c.receiver); return write_##Type(c, x); }

// BINARY defines an operation on a receiver x and an argument y.
#define BINARY(Type, name, Argument, Result, applying)                 \
  bool Type##_##name(Call c) {                                         \
    OWN(Type) x = read_##Type(c, c.receiver);                          \
    OWN(Argument) y = read_##Argument(c, c.argument);                  \
    OWN(Result) z = x && y ? VALUE(temporal_rs_##Type##_##applying) : NULL; \
    return write_##Result(c, z);                                       \
  }

#define ADD(Type, applying) BINARY(Type, add, Duration, Type, applying)
#define UNTIL(Type, applying) BINARY(Type, until, Type, Duration, applying)

#define ROUND(Type, applying)                                     \
  bool Type##_round(Call c) {                                     \
    OWN(Type) x = read_##Type(c, c.receiver);                     \
    OWN(Type) z = x ? VALUE(temporal_rs_##Type##_##applying) : NULL; \
    return write_##Type(c, z);                                    \
  }

TYPE(Duration, from_utf8(text), to_string(x, PLAIN_TEXT, c.out))

// Writing an Instant takes a provider of zones, which this build of the library lacks.
static void temporal_rs_Instant_write_since_epoch(const Instant* x, Call c) {
  Instant* epoch = VALUE(temporal_rs_Instant_from_epoch_milliseconds(0));
  OWN(Duration) since = VALUE(temporal_rs_Instant_since(x, epoch, (DifferenceSettings){0}));
  write_Duration(c, since);
  temporal_rs_Instant_destroy(epoch);
}

TYPE(Instant, from_utf8(text), write_since_epoch(x, c))
TYPE(PlainDate, from_utf8(text), to_ixdtf_string(x, DisplayCalendar_Auto, c.out))
TYPE(PlainDateTime, from_utf8(text), to_ixdtf_string(x, PLAIN_TEXT, DisplayCalendar_Auto, c.out))
TYPE(PlainMonthDay, from_utf8(text), to_ixdtf_string(x, DisplayCalendar_Auto, c.out))
TYPE(PlainTime, from_utf8(text), to_ixdtf_string(x, PLAIN_TEXT, c.out))
TYPE(PlainYearMonth, from_utf8(text), to_ixdtf_string(x, DisplayCalendar_Auto, c.out))

ADD(Duration, add(x, y))
ADD(Instant, add(x, y))
ADD(PlainDate, add(x, y, CONSTRAIN))
ADD(PlainDateTime, add(x, y, CONSTRAIN))
ADD(PlainTime, add(x, y))
ADD(PlainYearMonth, add(x, y, ArithmeticOverflow_Constrain))

UNTIL(Instant, until(x, y, c.difference))
UNTIL(PlainDate, until(x, y, c.difference))
UNTIL(PlainDateTime, until(x, y, c.difference))
UNTIL(PlainTime, until(x, y, c.difference))
UNTIL(PlainYearMonth, until(x, y, c.difference))

ROUND(Instant, round(x, c.rounding))
ROUND(PlainDateTime, round(x, c.rounding))
ROUND(PlainTime, round(x, c.rounding))

static bool apply(bool (*operation)(Call), Call c) { return operation(c); }
