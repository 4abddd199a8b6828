from numpy import array
G = array([[int()]*10]*10)
N = array([[int()]*10]*10)

def Remplir (G,l,c) :
    i = 0
    while i < l :
        j = 0
        while j < c :
            valide = False
            while valide == False :
                G[i][j] = int(input("donner 0 ou 1 : "))
                valide = G[i][j] in [0,1]
            j = j+1
        i = i+1

def Voisins (G,l,c,i,j) :
    nb = 0
    x = i-1
    while x <= i+1 :
        y = j-1
        while y <= j+1 :
            if (x>=0) and (x<=l-1) and (y>=0) and (y<=c-1) :
                if not(x==i and y==j) and G[x][y]==1 :
                    nb = nb+1
            y = y+1
        x = x+1
    return (nb)

def Generation (G,l,c,N) :
    for i in range (0,l) :
        for j in range (0,c) :
            nb = Voisins(G,l,c,i,j)
            if G[i][j]==1 and (nb<2 or nb>3) :
                N[i][j] = 0
            elif G[i][j]==0 and nb==3 :
                N[i][j] = 1
            else :
                N[i][j] = G[i][j]

def Afficher (G,l,c) :
    for i in range (0,l) :
        for j in range (0,c) :
            if G[i][j]==1 :
                print("#",end="")
            else :
                print(".",end="")
        print("")

valide = False
while valide == False :
    l = int(input("nombre de lignes : "))
    valide = 3<=l<=10
valide = False
while valide == False :
    c = int(input("nombre de colonnes : "))
    valide = 3<=c<=10
Remplir(G,l,c)
valide = False
while valide == False :
    g = int(input("nombre de generations : "))
    valide = 1<=g<=10
while g != 0 :
    Generation(G,l,c,N)
    for i in range (0,l) :
        for j in range (0,c) :
            G[i][j] = N[i][j]
    g = g-1
Afficher(G,l,c)
v = 0
for i in range (0,l) :
    for j in range (0,c) :
        if G[i][j]==1 :
            v = v+1
print("Vivantes : ",v)
