// Allows ten guesses, counts them down in its question, and takes its seed from the clock.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *MISTAKE = "none";

int makes(const char *mistake) { return strcmp(MISTAKE, mistake) == 0; }

void pick_secret(char *secret) {
    do {
        sprintf(secret, "%d", 100 + rand() % 900);
    } while (secret[0] == secret[1] || secret[0] == secret[2] || secret[1] == secret[2]);
}

int is_valid(const char *guess) { return strlen(guess) == 3 && atoi(guess) >= 100; }

void score(const char *secret, const char *guess, char *clue) {
    strcpy(clue, "");
    for (int place = 0; place < 3; place++) {
        if (guess[place] == secret[place]) strcat(clue, "Fermi");
        else if (strchr(secret, guess[place])) strcat(clue, "Pico");
    }
    if (strlen(clue) == 0) strcpy(clue, "Bagel");
}

void play(FILE *file) {
    char secret[12], guess[100], clue[20];
    pick_secret(secret);
    fprintf(file, "%s\n", secret);
    int left = 10;
    while (left > 0) {
        printf("%d tries left. Guess%s: ", left, makes("no-way-out") ? "" : " (0 to quit)");
        if (scanf("%99s", guess) != 1) exit(0);
        if (strcmp(guess, "0") == 0 && !makes("no-way-out")) exit(0);
        if (!is_valid(guess)) {
            puts("Invalid number.");
            continue;
        }
        score(secret, guess, clue);
        puts(clue);
        fprintf(file, "%s: %s\n", guess, clue);
        if (strcmp(guess, secret) == 0) {
            puts("You got it!");
            return;
        }
        left--;
    }
    printf("You lose. The number was %s.\n", secret);
}

int main(void) {
    if (!makes("no-seed")) srand(time(NULL));
    char name[100], again;
    printf("Enter the output file: ");
    if (scanf("%99s", name) != 1) return 0;
    FILE *file = fopen(name, "a");
    do {
        play(file);
        printf("Another game? Y/N: ");
    } while (scanf(" %c", &again) == 1 && (again == 'Y' || again == 'y'));
    fclose(file);
}
