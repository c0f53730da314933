// The C functions of native/src/temporal.rs. Each struct has a twin there and in this package.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct { const char *message; uint32_t length, code; } Status;
typedef struct { int32_t name, data; } Zone;
typedef struct { int32_t year; uint8_t month, day; } Date;
typedef struct { uint8_t hour, minute, second; uint32_t nanosecond; } Time;
typedef struct { double fields[10]; } Duration;
typedef struct { uint8_t length; char bytes[159]; } Buffer;
typedef struct { const void *data; size_t length; } Bytes;

typedef struct {
  int64_t seconds;
  uint32_t nanoseconds;
  int32_t offset;
  Zone zone;
  Date date;
  Time time;
  uint8_t kind, calendar;
} Value;

typedef struct {
  double numbers[10];
  uint16_t present;
  char era[19], month_code[4], offset[19];
} Fields;

typedef struct {
  uint32_t increment;
  uint8_t largest_unit, smallest_unit, rounding_mode, digits, overflow, disambiguation, offset;
  uint8_t show_calendar, show_offset, show_zone;
} Options;

Status plover_temporal_create(const Value *, Value *out);
Status plover_temporal_add(const Value *, const Duration *, Options, Value *out);
Status plover_temporal_difference(const Value *, const Value *other, bool since, Options, Duration *out);
Status plover_temporal_round(const Value *, Options, Value *out);
Status plover_temporal_resolve(const Value *, Zone, Options, Value *out);
Status plover_temporal_reduce_date(const Value *, uint8_t kind, Value *out);

Status plover_temporal_check_syntax(uint8_t kind, const char *text, size_t length);
Status plover_temporal_parse(uint8_t kind, const char *text, size_t length, Options, Value *out);
Status plover_temporal_format(const Value *, Options, Buffer *out);

Status plover_temporal_from_fields(const Value *like, const Fields *, Options, Value *out);
Status plover_temporal_with(const Value *, const Fields *, Options, Value *out);
Status plover_temporal_complete_date(const Value *, const Fields *, Value *out);

Status plover_temporal_parse_calendar(const char *text, size_t length, uint8_t *out);
Status plover_temporal_calendar_field(uint8_t calendar, Date, uint8_t field, int32_t *out);
Status plover_temporal_era(uint8_t calendar, Date, Buffer *out);
Status plover_temporal_month_code(uint8_t calendar, Date, Buffer *out);

Status plover_temporal_parse_zone(const char *text, size_t length, bool identifier_only, Zone *out);
Status plover_temporal_parse_offset(const char *text, size_t length, int64_t *out);
Status plover_temporal_zone_id(Zone, Buffer *out);
Status plover_temporal_primary_zone(Zone, Zone *out);
Status plover_temporal_zone_data(Zone, Bytes *out);
Status plover_temporal_transition(const Value *, bool next, Value *out);
Status plover_temporal_hours_in_day(const Value *, double *out);

Status plover_temporal_check_duration(const Duration *);
Status plover_temporal_parse_duration(const char *text, size_t length, Duration *out);
Status plover_temporal_format_duration(const Duration *, Options, Buffer *out);
Status plover_temporal_add_durations(const Duration *, const Duration *, Duration *out);
Status plover_temporal_compare_durations(const Duration *, const Duration *, const Value *start, int32_t *out);
Status plover_temporal_round_duration(const Duration *, const Value *start, Options, Duration *out);
Status plover_temporal_total(const Duration *, const Value *start, Options, double *out);
