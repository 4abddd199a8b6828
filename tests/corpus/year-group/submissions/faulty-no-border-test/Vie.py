from numpy import array
def Saisir():
    n=int(input("donner la taille "))
    while not(3<=n<=10):
        n=int(input("donner la taille "))
    return n
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=int(input("donner une cellule "))
            while G[i][j]!=1 and G[i][j]!=0:
                G[i][j]=int(input("donner une cellule "))
def Voisins(G,l,c,i,j):
    a=G[i-1][j-1]+G[i-1][j]+G[i-1][j+1]
    b=G[i][j-1]+G[i][j+1]
    d=G[i+1][j-1]+G[i+1][j]+G[i+1][j+1]
    return a+b+d
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            x=Voisins(G,l,c,i,j)
            if (G[i][j]==1 and (x==2 or x==3)) or (G[i][j]==0 and x==3):
                N[i][j]=1
            else:
                N[i][j]=0
def Afficher(G,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            if G[i][j]==1:
                ch=ch+"#"
            else:
                ch=ch+"."
        print(ch)
l=Saisir()
c=Saisir()
G=array([[int]*c]*l)
N=array([[int]*c]*l)
Remplir(G,l,c)
g=int(input("donner g "))
while not(1<=g<=10):
    g=int(input("donner g "))
for k in range(g):
    Generation(G,l,c,N)
    G=array(N)
Afficher(G,l,c)
v=0
for i in range(l):
    for j in range(c):
        v=v+G[i][j]
print("Vivantes : ",v)
