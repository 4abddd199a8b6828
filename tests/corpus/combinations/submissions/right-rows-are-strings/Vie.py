import re

def Remplir(G, l, c):
    while len(G) < l:
        s = input("> ").strip()
        if re.fullmatch("[01]{%d}" % c, s):
            G.append(s)

def Voisins(G, l, c, i, j):
    n = 0
    for s in G[max(0, i-1):i+2]:
        n += s[max(0, j-1):j+2].count("1")
    return n - int(G[i][j])

def Generation(G, l, c, N):
    N.clear()
    for i in range(l):
        s = ""
        for j in range(c):
            v = Voisins(G, l, c, i, j)
            s += "1" if v == 3 else G[i][j] if v == 2 else "0"
        N.append(s)
    G[:] = N

def Afficher(G, l, c):
    for s in G:
        print(s.translate(str.maketrans("01", ".#")))

G, N = [], []
while True:
    l, c = [int(x) for x in input("Dimensions > ").split()]
    if 3 <= l <= 10 >= c >= 3:
        break
Remplir(G, l, c)
while True:
    g = int(input("Generations > "))
    if 1 <= g <= 10:
        break
for n in range(g):
    Generation(G, l, c, N)
print()
Afficher(G, l, c)
print()
print("Vivantes : {}".format("".join(G).count("1")))
