/* The inks and emblems of the robots' posters. */
#pragma once

#include "paint.h"

#define BLACK 0x121116
#define BONE 0xEFE4C8
#define DUST 0xB9B09C
#define SLATE 0x4C525B
#define RED 0xAE2629
#define DARK_RED 0x5A141A
#define GREEN 0x58F59A
#define STEEL TONES(0x191B22, 0x9CA2A6, 0xFFF8E4)
#define IRON TONES(0x09090C, 0x2C2F37, 0x9AA0A6)
#define ENAMEL TONES(0x380A10, 0xA32428, 0xF08066)
#define IVORY TONES(0x58524E, 0xD9CEB2, 0xFFFBEA)

void rays(float x, float y, int count, Ink ink);
void rings(float x, float y, float first, float spacing, Ink ink);
void searchlight(float x, float y, float heading, float spread, Ink ink);
void lightning(float x, float y, float size, float turn, Ink ink);
void green_lamp(float x, float y, float radius);
void rivets(float x, float y, float radius, int count, float size, Tones tones);
Shape cog(float x, float y, float radius, int teeth);
void gear(float x, float y, float radius, int teeth, Tones tones);
void dial(float x, float y, float radius, float minutes);
void watching_eye(float x, float y, float size);
void piston(float x, float crank_angle);
void airship(float x, float y, float size);
void pylon(float x, float y, float size, Ink ink);

/* The rest are in robots.c. A head is 20 units wide, and a whole robot 50 tall. */
void robot_face(Tones metal);
void robot_head(float x, float y, float size, Tones metal);
/* Placed by its head. */
void robot_bust(float x, float y, float size, Tones metal);
/* Placed by its feet, heading right. */
void robot_marching(float x, float y, float size, Tones metal);
/* Placed by its knuckles, heading right. */
void robot_hand(float x, float y, float size, float turn, int pointing);
