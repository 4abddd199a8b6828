import re

def Remplir(G, l, c):
    motif = re.compile("[01]{%d}" % c)
    for i in range(l):
        texte = input("Ligne n°%d → " % (i + 1)).replace(" ", "")
        while motif.fullmatch(texte) is None:
            print("⚠ il faut", c, "valeurs binaires")
            texte = input("Ligne n°%d → " % (i + 1)).replace(" ", "")
        for j, car in enumerate(texte):
            G[i][j] = ord(car) - 48

def voisinage(l, c, i, j):
    for x in range(max(0, i - 1), min(l, i + 2)):
        for y in range(max(0, j - 1), min(c, j + 2)):
            if [x, y] != [i, j]:
                yield x, y

def Voisins(G, l, c, i, j):
    return [G[x][y] for x, y in voisinage(l, c, i, j)].count(1)

def Génération(G, l, c, N):
    for i in range(l):
        for j in range(c):
            N[i][j] = {2: G[i][j], 3: 1}.get(Voisins(G, l, c, i, j), 0)

def Afficher(G, l, c):
    for i in range(l):
        print(("{}" * c).format(*["#" if x == 1 else "." for x in G[i]]))

def contrôle(libellé, motif):
    while 1:
        réponse = input(libellé + " → ")
        if re.fullmatch(motif, réponse):
            return int(réponse)

l = contrôle("Lignes", "[3-9]|10")
c = contrôle("Colonnes", "[3-9]|10")
vide = lambda: [c * [0] for i in range(l)]
histoire = [vide()]
Remplir(histoire[0], l, c)
g = contrôle("Générations", "[1-9]|10")
for k in range(g):
    histoire.append(vide())
    Génération(histoire[k], l, c, histoire[k + 1])
Afficher(histoire[g], l, c)
print("Vivantes :", sum(x for r in histoire[g] for x in r))
quit()
