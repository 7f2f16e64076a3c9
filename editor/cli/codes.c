#include "editor/cli/command.h"

#include <stdio.h>

static void print_colours(const RmCode *code)
{
    RmColour last = (RmColour)((int)code->first + code->more * code->step);
    for (int shift = 16; shift >= 0; shift -= 8) {
        unsigned from = code->first >> shift & 0xFF;
        unsigned to = last >> shift & 0xFF;
        if (from == to)
            printf("%u", from);
        else
            printf("%u..%u", from, to);
        if (shift > 0)
            printf(", ");
    }
}

gboolean rm_command_codes(RmInvocation *call, GError **error)
{
    g_auto(GStrv) operands = rm_parse_arguments(call, NULL, 0, error);
    if (!operands)
        return FALSE;
    printf("| %s | %s | %s | %s | %s |\n|---|---|---|---|---|\n", _("Red, green, blue"), _("Name"),
           _("Numbers"), _("Key"), _("Meaning"));
    for (RmCodeId id = 0; id < RM_CODE_COUNT; id++) {
        const RmCode *code = &rm_codes[id];
        printf("| ");
        if (id == RM_CODE_UNKNOWN)
            printf("%s", _("any other"));
        else
            print_colours(code);
        printf(" | %s | ", _(code->name));
        if (code->number != RM_NUMBER_NONE)
            printf("%d..%d", code->first_number, code->first_number + rm_code_number_count(id) - 1);
        printf(" | %c | %s |\n", code->shortcut ? g_ascii_toupper(*code->shortcut) : ' ',
               _(code->help));
    }
    return TRUE;
}
