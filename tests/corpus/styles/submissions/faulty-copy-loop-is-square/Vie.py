from numpy import array
MAX=10
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=Borne("la cellule",0,1)
def Borne(quoi,a,b):
    x=b+1
    while x>b or x<a:
        x=int(input("Taper "+quoi+" : "))
    return x
def Voisins(G,l,c,i,j):
    r=0
    for x,y in ((-1,-1),(-1,0),(-1,1),(0,1),(1,1),(1,0),(1,-1),(0,-1)):
        x+=i
        y+=j
        if x>=0 and y>=0 and x<l and y<c:
            r+=G[x,y]
    return r
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            r=Voisins(G,l,c,i,j)
            N[i,j]=G[i,j] if r==2 else int(r==3)
def Transfert(N,G,n):
    for i in range(n):
        for j in range(n):
            G[i,j]=N[i,j]
def Afficher(G,l,c):
    for i in range(l):
        s=""
        for j in range(c):
            s+="#" if G[i,j]==1 else "."
        print(s)
G=array([[0]*MAX]*MAX)
N=array([[0]*MAX]*MAX)
l=Borne("l",3,MAX)
c=Borne("c",3,MAX)
Remplir(G,l,c)
g=Borne("g",1,MAX)
for e in range(g):
    Generation(G,l,c,N)
    Transfert(N,G,l)
Afficher(G,l,c)
print("Vivantes :",G.sum())
