from numpy import array

def remplir(m,l,c):
    for i in range(l):
        for j in range(c):
            m[i,j]=input("cellule : ")
            while not(m[i,j]=="0" or m[i,j]=="1"):
                m[i,j]=input("cellule (0/1) : ")

def voisins(m,l,c,i,j):
    ch=""
    for p in range(i-1,i+2):
        for q in range(j-1,j+2):
            if -1<p<l and -1<q<c and (p!=i or q!=j):
                ch=ch+m[p,q]
    return ch.count("1")

def generation(m,l,c,n):
    for i in range(l):
        for j in range(c):
            x=voisins(m,l,c,i,j)
            n[i,j]="0"
            if m[i,j]=="1" and x in [2,3]:
                n[i,j]="1"
            if m[i,j]=="0" and x==3:
                n[i,j]="1"

def afficher(m,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            ch+=m[i,j]
        print(ch.replace("1","#").replace("0","."))

def saisie(a,b):
    x=int(input("entier entre "+str(a)+" et "+str(b)+" : "))
    while x<a or x>b:
        x=int(input("entier entre "+str(a)+" et "+str(b)+" : "))
    return x

l=saisie(3,10)
c=saisie(3,10)
m=array([[str]*c]*l)
n=array([[str]*c]*l)
remplir(m,l,c)
g=saisie(1,10)
for k in range(g):
    generation(m,l,c,n)
    s=0
    for i in range(l):
        for j in range(c):
            m[i,j]=n[i,j]
            s=s+int(m[i,j])
afficher(m,l,c)
print("Vivantes : "+str(s))
