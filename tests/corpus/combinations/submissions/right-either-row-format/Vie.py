def Remplir(G, l, c):
    for i in range(l):
        cases = []
        while len(cases) != c or any(x not in "01" for x in cases):
            cases = list(input("Ligne %d/%d : " % (i + 1, l)).replace(" ", ""))
        G += [cases]

def Voisins(G, l, c, i, j):
    return sum(case == "1" and (x, y) != (i, j)
               for x, ligne in enumerate(G) if abs(x - i) <= 1
               for y, case in enumerate(ligne) if abs(y - j) <= 1)

def Generation(G, l, c, N):
    regle = {"0": (3,), "1": (2, 3)}
    N[:] = [[str(int(Voisins(G, l, c, i, j) in regle[G[i][j]])) for j in range(c)] for i in range(l)]

def Afficher(G, l, c):
    for ligne in G:
        print("".join("#" if x == "1" else "." for x in ligne))

class Jeu:
    def __init__(self):
        self.l = self.c = self.g = 0
        self.G, self.N = [], []

    def saisir(self):
        while not (3 <= self.l <= 10 and 3 <= self.c <= 10):
            self.l = int(input("l : "))
            self.c = int(input("c : "))
        Remplir(self.G, self.l, self.c)
        while not 1 <= self.g <= 10:
            self.g = int(input("g : "))

    def jouer(self):
        for _ in range(self.g):
            Generation(self.G, self.l, self.c, self.N)
            self.G, self.N = self.N, self.G
        Afficher(self.G, self.l, self.c)
        print("Vivantes :", sum(r.count("1") for r in self.G))

jeu = Jeu()
jeu.saisir()
jeu.jouer()
