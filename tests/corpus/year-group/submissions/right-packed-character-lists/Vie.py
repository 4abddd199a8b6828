def Remplir(G, l, c):
    for i in range(l):
        s = input("ligne : ").strip()
        while len(s) != c or s.strip("01") != "":
            print("il faut", c, "chiffres 0 ou 1")
            s = input("ligne : ").strip()
        G.append(list(s))

def Voisins(G, l, c, i, j):
    def vivante(x, y):
        return 0 <= x < l and 0 <= y < c and G[x][y] == "1"
    n = 0
    for d in (-1, 0, 1):
        n += vivante(i-1, j+d) + vivante(i+1, j+d)
    return n + vivante(i, j-1) + vivante(i, j+1)

def Generation(G, l, c, N):
    for i in range(l):
        ligne = []
        for j in range(c):
            n = Voisins(G, l, c, i, j)
            ligne.append("1" if n == 3 or (n == 2 and G[i][j] == "1") else "0")
        N.append(ligne)

def Afficher(G, l, c):
    for i in range(l):
        print("".join(G[i]).translate(str.maketrans("01", ".#")))

if __name__ == '__main__':
    l = c = 0
    while min(l, c) < 3 or max(l, c) > 10:
        a, b = input("l et c : ").split()
        l, c = int(a), int(b)
    G = list()
    Remplir(G, l, c)
    g = int(input("g : "))
    while not 1 <= g <= 10:
        g = int(input("g : "))
    while g:
        N = list()
        Generation(G, l, c, N)
        G = N
        g -= 1
    Afficher(G, l, c)
    print("Vivantes :", sum(x == "1" for r in G for x in r))
