// Has a numbered menu in German, and clears the screen for each game.
using System;
using System.IO;
using System.Linq;

class Game
{
    const string MISTAKE = "none";
    static readonly Random Zufall = new Random();

    static string WaehleZahl()
    {
        string zahl;
        do zahl = Zufall.Next(100, 1000).ToString();
        while (zahl.Distinct().Count() < 3);
        return zahl;
    }

    static bool IstGueltig(string eingabe)
    {
        int zahl;
        return int.TryParse(eingabe, out zahl) && zahl >= 100 && zahl <= (MISTAKE == "takes-1000" ? 1000 : 999);
    }

    static string Hinweis(string geheim, string tipp)
    {
        string picos = "", fermis = "";
        for (int i = 0; i < 3; i++)
        {
            if (tipp[i] == geheim[i]) fermis += "Fermi ";
            else if (geheim.Contains(tipp[i])) picos += "Pico ";
        }
        return picos + fermis == "" ? "Bagel" : (picos + fermis).Trim();
    }

    static void Main()
    {
        Console.Write("Datei: ");
        string datei = Console.ReadLine();
        do
        {
            Console.Clear();
            string geheim = WaehleZahl(), tipp = "";
            File.AppendAllText(datei, geheim + "\n");
            while (tipp != geheim)
            {
                Console.Write("Dein Tipp (oder ende): ");
                tipp = Console.ReadLine();
                if (tipp == "ende") return;
                if (!IstGueltig(tipp))
                {
                    Console.WriteLine("Das geht nicht.");
                    continue;
                }
                Console.WriteLine(Hinweis(geheim, tipp));
                File.AppendAllText(datei, tipp + ": " + Hinweis(geheim, tipp) + "\n");
            }
            Console.Write("1. Schluss\n2. Noch eine Runde\nAuswahl: ");
        } while (Console.ReadLine() == "2");
    }
}
