from numpy import array

def Saisir(x,y):
    ok=True
    while ok:
        n=int(input("Saisir un entier : "))
        if n>=x and n<=y:
            ok=False
    return n

def Remplir(G,l,c):
    for ligne in range(l):
        for col in range(c):
            G[ligne][col]=Saisir(0,1)
    return G

def Voisins(G,l,c,i,j):
    somme=0
    for ligne in range(i-1,i+2):
        for col in range(j-1,j+2):
            if ligne<0 or ligne>l-1:
                somme=somme+0
            elif col<0 or col>c-1:
                somme=somme+0
            elif ligne!=i or col!=j:
                somme=somme+G[ligne][col]
    return somme

def Generation(G,l,c,N):
    for ligne in range(l):
        for col in range(c):
            v=Voisins(G,l,c,ligne,col)
            if G[ligne][col]==0:
                if v==3:
                    N[ligne][col]=1
                else:
                    N[ligne][col]=0
            elif v==2 or v==3:
                N[ligne][col]=1
            else:
                N[ligne][col]=0
    return N

def Afficher(G,l,c):
    for ligne in range(l):
        ch=str()
        for col in range(c):
            if G[ligne][col]==1:
                ch=ch+chr(35)
            else:
                ch=ch+chr(46)
        print(ch)

l=Saisir(3,10)
c=Saisir(3,10)
G=Remplir(array([[int]*c]*l),l,c)
g=Saisir(1,10)
for i in range(g):
    G=Generation(G,l,c,array([[int]*c]*l))
Afficher(G,l,c)
print("Vivantes :",list(G.flatten()).count(1))
